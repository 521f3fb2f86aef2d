package dev.skillmoat.server.registry;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.audit.discover.Listing;
import dev.skillmoat.base.Json;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.catalog.Catalog;
import dev.skillmoat.server.registry.catalog.Follower;
import dev.skillmoat.server.registry.catalog.Snapshot;
import dev.skillmoat.server.registry.store.Journal;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.registry.store.Versions;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the registry's routes and pages share. */
public final class Registry {
  private static final String SNAPSHOT = "skillmoat.snapshot";

  final Services services;
  final Publishers publishers;
  private final Inspector inspector;
  private final Follower follower;
  private final Access access = new Access(this);

  public Registry(Services services, Prices prices) {
    this.services = services;
    this.inspector = new Inspector(services.settings(), prices);
    this.publishers = new Publishers(services.settings(), services.database());
    this.follower = new Follower(services.database(), services.keys().permanent("log"));
  }

  /** Adds the API's routes, and the check for tokens on every route. */
  public void mount(Routes routes) {
    routes.check(access::check);
    new SkillApi(this).mount(routes);
    new LogApi(this).mount(routes);
    new IndexApi(this).mount(routes);
    new SignedApi(this).mount(routes);
    new Rescans(this).start();
  }

  public Inspector inspector() {
    return inspector;
  }

  public Access access() {
    return access;
  }

  public Snapshot now() {
    return follower.now();
  }

  /** The registry as it was when this request began. */
  public Snapshot snapshot(Context call) {
    if (call.<Object>attribute(SNAPSHOT) instanceof Snapshot taken) {
      return taken;
    }
    Snapshot taken = now();
    call.attribute(SNAPSHOT, taken);
    return taken;
  }

  public <T> T versions(Function<Versions, T> query) {
    return services.database().read(db -> query.apply(new Versions(db)));
  }

  public <T> T journal(Function<Journal, T> query) {
    return services.database().read(db -> query.apply(new Journal(db)));
  }

  /** A version's files and signatures. */
  public Skill load(Stored version) {
    byte[] archive = versions(all -> all.archive(version, true));
    return services
        .workers()
        .compute(
            archive.length,
            () -> Skill.ofBytes(version.ref().skill(), archive, Limits.EXPANDED_BYTES));
  }

  /** The version that a reference means, whatever its status. */
  public Stored find(Ref ref, Snapshot snapshot) {
    if (ref.version().isEmpty() && !ref.digest().isEmpty()) {
      return versions(all -> all.withDigest(ref.digest())).stream()
          .filter(version -> ref.covers(version.ref()))
          .min(Comparator.comparing(version -> version.release().status()))
          .orElseThrow(() -> absent(ref));
    }
    String namespace = ref.namespace().isEmpty() ? onlyNamespace(ref, snapshot) : ref.namespace();
    var named = new Ref(namespace, ref.name(), ref.version(), ref.digest());
    Stored found =
        versions(all -> ref.version().isEmpty() ? all.newest(named) : all.exactly(named))
            .orElseThrow(() -> absent(named));
    if (!ref.covers(found.ref())) {
      throw new HttpFailure(
          404, found.ref() + " has the digest " + found.ref().digest() + ", not " + ref.digest());
    }
    return found;
  }

  /** This registry's best skills for a query, for {@code /discover}. */
  public Listing listing(String query) {
    Catalog.Matches matches = now().catalog().search(query, 0, Listing.MAX_ENTRIES);
    List<Listing.Entry> entries = new ArrayList<>();
    for (Stored version : matches.page()) {
      Ref ref = version.ref();
      String url = services.url() + Api.archiveOf(ref);
      entries.add(
          new Listing.Entry(
              ref.name(),
              ref.namespace(),
              version.release().description(),
              "",
              url,
              () -> subject(version)));
    }
    return new Listing(services.url(), matches.offered(), matches.matched(), entries);
  }

  /** A version, with the proofs that put it in the log that the caller last saw. */
  Map<String, @Nullable Object> proven(Stored version, Snapshot taken, long since) {
    long index = version.release().logIndex();
    Snapshot snapshot = taken.size() > index ? taken : now();
    return Json.object(
        "release", version.release().toJson(),
        "inclusion", snapshot.proven(journal(log -> log.lines(index, index + 1)).getFirst()),
        "log", snapshot.logJson(since, snapshot.size()));
  }

  private Subject subject(Stored version) {
    byte[] archive = versions(all -> all.archive(version, true));
    return services
        .workers()
        .compute(
            archive.length,
            () -> Subject.ofBytes(version.ref().name(), archive, Subject.MAX_ARCHIVE_BYTES));
  }

  private static String onlyNamespace(Ref ref, Snapshot snapshot) {
    List<String> namespaces = snapshot.catalog().namespacesOf(ref.name());
    if (namespaces.isEmpty()) {
      throw absent(ref);
    }
    if (namespaces.size() > 1) {
      List<String> choices =
          namespaces.stream()
              .sorted()
              .limit(10)
              .map(namespace -> namespace + "/" + ref.name())
              .toList();
      throw new HttpFailure(
          409,
          namespaces.size() + " namespaces have a skill named " + ref.name(),
          "name one: " + String.join(", ", choices));
    }
    return namespaces.getFirst();
  }

  private static HttpFailure absent(Ref ref) {
    return new HttpFailure(
        404, "the registry has no " + ref, "'skillmoat search' shows what it has");
  }
}
