package dev.skillmoat.server.registry;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skillmoat.base.Json;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.catalog.Snapshot;
import dev.skillmoat.server.registry.store.Stored;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/** The well-known index, from which other installers take each skill's newest good version. */
final class IndexApi {
  private static final int PER_MINUTE = 600;

  private final Registry registry;

  /** The root index is large, so it is made once for each snapshot. */
  private final Cache<Snapshot, byte[]> root =
      Caffeine.newBuilder().weakKeys().maximumSize(1).build();

  IndexApi(Registry registry) {
    this.registry = registry;
  }

  void mount(Routes routes) {
    routes.get(WellKnownIndex.PATH, PER_MINUTE, this::ofRoot);
    // Under each page's address too, so that what is in the browser can be pasted.
    for (String base :
        List.of("/{namespace}", "/skills/{namespace}", "/skills/{namespace}/{name}")) {
      routes.get(base + WellKnownIndex.PATH, PER_MINUTE, this::ofPart);
    }
  }

  private void ofRoot(Context call) {
    byte[] index =
        root.get(registry.snapshot(call), snapshot -> index(snapshot.catalog().unambiguous()));
    call.contentType("application/json").result(index);
  }

  private void ofPart(Context call) {
    Ref part = Query.ref(call);
    List<Stored> skills =
        registry.snapshot(call).catalog().in(part.namespace()).stream()
            .filter(version -> part.covers(version.ref()))
            .toList();
    if (skills.isEmpty()) {
      throw new HttpFailure(404, "the registry has no " + part);
    }
    call.contentType("application/json").result(index(skills));
  }

  private byte[] index(List<Stored> newestVersions) {
    List<IndexEntry> entries = new ArrayList<>();
    for (Stored newest : newestVersions) {
      if (newest.belongsInIndex()) {
        entries.add(entry(newest));
      } else if (newest.isOffered()) {
        registry
            .versions(all -> all.newestForIndex(newest.ref()))
            .ifPresent(older -> entries.add(entry(older)));
      }
    }
    return Json.compact(WellKnownIndex.toJson(entries));
  }

  private static IndexEntry entry(Stored version) {
    Ref ref = version.ref();
    return new IndexEntry(
        ref.name(),
        IndexEntry.ARCHIVE,
        version.release().description(),
        Api.archiveOf(ref),
        "sha256:" + version.archiveHash());
  }
}
