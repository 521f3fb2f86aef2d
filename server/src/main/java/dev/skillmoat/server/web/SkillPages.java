package dev.skillmoat.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.Query;
import dev.skillmoat.server.registry.Registry;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A version's page, and its files'. */
final class SkillPages {
  private static final int CACHE_KIB = 64 << 10;
  private static final int LISTED_VERSIONS = 100;

  private final Cache<String, Examined> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_KIB)
          .<String, Examined>weigher((_, it) -> it.kib())
          .build();
  private final Pages pages;
  private final Registry registry;
  private final Services services;

  SkillPages(Pages pages, Registry registry, Services services) {
    this.pages = pages;
    this.registry = registry;
    this.services = services;
  }

  void mount() {
    pages.get("/skills/{namespace}/{name}", this::version);
    pages.get("/skills/{namespace}/{name}/{version}", this::version);
    pages.get("/skills/{namespace}/{name}/{version}/file", this::file);
  }

  private void version(Context call) {
    Stored version = registry.find(Query.ref(call), registry.snapshot(call));
    List<Stored> all = registry.versions(versions -> versions.all(version.ref()));
    Examined it = examine(version);

    int at = all.stream().map(Stored::ref).toList().indexOf(version.ref());
    List<Release> listed =
        all.stream()
            .skip(Math.max(0, at - LISTED_VERSIONS / 2))
            .limit(LISTED_VERSIONS)
            .map(Stored::release)
            .toList();
    Optional<Stored> earlier = earlier(call, all.subList(at + 1, all.size()), version.ref());
    Optional<Change> change =
        earlier.map(before -> {
          Examined was = examine(before);
          return services
              .workers()
              .compute(
                  was.skill().size() + it.skill().size(),
                  () -> Change.between(before.release(), was, version.release(), it));
        });
    pages.show(
        call,
        "skill",
        "version",
        version,
        "it",
        it,
        "total",
        all.size(),
        "versions",
        listed,
        "change",
        change);
  }

  /** The version that {@code from} names, or else the one before. */
  private Optional<Stored> earlier(Context call, List<Stored> lower, Ref ref) {
    String from = Query.text(call, "from");
    return from.isEmpty()
        ? lower.stream().findFirst()
        : Optional.of(
            registry.find(
                new Ref(ref.namespace(), ref.name(), Ref.requireVersion(from), ""),
                registry.snapshot(call)));
  }

  private void file(Context call) {
    Stored version = registry.find(Query.ref(call), registry.snapshot(call));
    if (!version.release().status().isServed()) {
      throw new HttpFailure(
          410,
          "the files of " + version.ref() + " are not shown: it is " + version.release().status());
    }
    Examined it = examine(version);
    SkillFile file =
        it.skill()
            .file(Objects.toString(call.queryParam("path"), ""))
            .orElseThrow(() -> new HttpFailure(404, version.ref() + " has no such file"));
    pages.show(call, "file", "ref", version.ref(), "file", file, "it", it);
  }

  private Examined examine(Stored version) {
    return cache.get(
        version.archiveHash() + version.ref() + registry.inspector().name(),
        _ -> {
          Skill skill = registry.load(version);
          return new Examined(
              skill,
              services.workers().compute(skill.size(), () -> registry.inspector().audit(skill)));
        });
  }
}
