package dev.skillmoat.server.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.SearchPage;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.catalog.Catalog;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.trust.keys.Digests;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/** Finding skills, and fetching them. */
public record SkillApi(Registry registry) {
  private static final int MAX_PAGE = 500;
  private static final int MAX_LIMIT = 100;
  private static final int VERSIONS_A_PAGE = 1000;
  private static final int PER_MINUTE = 1200;

  void mount(Routes routes) {
    routes.get(Api.RESOLVE, Routes.UNLIMITED, this::resolve);
    routes.get(
        Api.ARCHIVES + "/{namespace}/{name}/{version}/skill.tar.gz",
        Routes.UNLIMITED,
        call -> send(call, Query.ref(call), true));
    routes.get(
        Api.CONTENTS + "/{digest}",
        Routes.UNLIMITED,
        call -> send(call, Ref.ofDigest(Digests.parse(call.pathParam("digest"))), false));
    routes.get(Api.SKILLS + "/{namespace}/{name}", PER_MINUTE, this::versionsOfSkill);
    routes.get(Api.VERSIONS, PER_MINUTE, this::allVersions);
    routes.get(Api.SEARCH, PER_MINUTE, call -> Bodies.reply(call, withheld(search(call)).toJson()));
  }

  /** The page that {@code q}, {@code page} and {@code limit} ask for. */
  public SearchPage search(Context call) {
    long page = Query.number(call, "page", 1, 1, MAX_PAGE);
    int limit = (int) Query.number(call, "limit", 20, 1, MAX_LIMIT);
    Catalog catalog = registry.snapshot(call).catalog();
    String words = Query.words(call);
    Catalog.Matches matches =
        registry
            .services
            .workers()
            .compute(0, () -> catalog.search(words, (page - 1) * limit, limit));
    List<SearchPage.Hit> hits = matches.page().stream().map(Stored::asHit).toList();
    return new SearchPage(
        matches.matched(), page, Math.min(MAX_PAGE, Math.ceilDiv(matches.matched(), limit)), hits);
  }

  // Agents read search results, and a flagged skill's description may be the very attack.
  private static SearchPage withheld(SearchPage found) {
    List<SearchPage.Hit> hits = new ArrayList<>();
    for (SearchPage.Hit hit : found.hits()) {
      boolean safe = hit.release().verdict().equals(Verdict.SAFE.toString());
      hits.add(
          safe
              ? hit
              : new SearchPage.Hit(
                  hit.release().withoutDescription(), hit.score(), hit.tokens(), hit.why()));
    }
    return new SearchPage(found.total(), found.page(), found.pages(), hits);
  }

  private void resolve(Context call) {
    Ref ref = Ref.parse(Query.text(call, "ref"));
    Stored version = registry.find(ref, registry.snapshot(call));
    if (ref.version().isEmpty() && ref.digest().isEmpty() && !version.isOffered()) {
      throw new HttpFailure(
          410,
          "no version of " + version.ref().skill() + " is on offer: " + gone(version.release()));
    }
    Bodies.reply(
        call, registry.proven(version, registry.snapshot(call), Query.number(call, "since", 0)));
  }

  private void send(Context call, Ref ref, boolean signed) {
    Stored version = registry.find(ref, registry.snapshot(call));
    if (!version.release().status().isServed()) {
      throw new HttpFailure(410, gone(version.release()));
    }
    call.contentType("application/gzip");
    call.header(
        "Content-Disposition",
        "attachment; filename=\""
            + version.ref().name()
            + "-"
            + version.ref().version()
            + ".tar.gz\"");
    byte[] archive = registry.versions(all -> all.archive(version, signed));
    call.result(archive);
  }

  private void versionsOfSkill(Context call) {
    Ref skill = registry.find(Query.ref(call), registry.snapshot(call)).ref();
    reply(call, registry.versions(all -> all.all(skill)));
  }

  private void allVersions(Context call) {
    long start = Query.number(call, "start", 0);
    reply(call, registry.versions(all -> all.from(start, VERSIONS_A_PAGE)));
  }

  private static void reply(Context call, List<Stored> versions) {
    Bodies.reply(
        call,
        Json.object(
            "versions",
            versions.stream()
                .map(version -> version.release().withoutDescription().toJson())
                .toList()));
  }

  private static String gone(Release release) {
    return release.ref()
        + " is "
        + release.status()
        + (release.reason().isEmpty() ? "" : ": " + release.reason());
  }
}
