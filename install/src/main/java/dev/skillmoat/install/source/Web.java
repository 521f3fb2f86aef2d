package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.fetch.git.Git;
import dev.skillmoat.install.source.Source.Kind;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Sources that are plain HTTP: a file, or a well-known index. */
final class Web {
  private static final Duration TRANSFER = Duration.ofMinutes(5);

  private final Git git;
  private final List<String> excludes;
  private final Once<Optional<WellKnownIndex>> indexes = new Once<>();

  Web(Git git, List<String> excludes) {
    this.git = git;
    this.excludes = excludes;
  }

  /** Asks a site that the user typed what it is. */
  Kind kindOf(Source site) {
    if (site.location().contains("?")) {
      return Kind.URL;
    }
    Request request = Request.typed(site.location());
    if (git.http().send(WellKnownIndex.under(request).probe()).isOk()
        && indexAt(site, true).isPresent()) {
      return Kind.INDEX;
    }
    return git.answersAt(request) ? Kind.GIT : Kind.URL;
  }

  Discovery file(Source source, boolean typed) {
    Request request = request(source, typed).maxBytes((int) Limits.EXPANDED_BYTES);
    Response response = git.http().send(request).requireOk();
    if (isPage(response)) {
      throw new SkillmoatException(
          request + " is a web page, not a skill",
          "give the URL of a repository, an archive, a raw SKILL.md or a site with a skill index");
    }
    return Discovery.ofBytes(request.toString(), response.body(), Limits.EXPANDED_BYTES, excludes);
  }

  /** An entry for each skill, which is downloaded when it is loaded. */
  Discovery index(Source source, boolean typed) {
    WellKnownIndex index =
        indexAt(source, typed)
            .orElseThrow(() -> new SkillmoatException(source.plain() + " has no skill index"));
    List<Discovery.Entry> entries = new ArrayList<>();
    for (IndexEntry listed : index.entries()) {
      String shown = source.plain() + "/" + listed.name();
      entries.add(
          new Discovery.Entry(
              shown,
              listed.name(),
              Discovery.Kind.SKILL,
              IndexEntry.MAX_BYTES,
              () ->
                  Skill.ofBytes(shown, index.download(git.http(), listed), Limits.EXPANDED_BYTES)));
    }
    return new Discovery(entries, List.of(), 0);
  }

  private Optional<WellKnownIndex> indexAt(Source source, boolean typed) {
    return indexes.get(
        source.location(),
        () ->
            WellKnownIndex.fetch(
                git.http(), request(source, typed).maxBytes(IndexEntry.MAX_BYTES)));
  }

  private static Request request(Source source, boolean typed) {
    String url = source.location();
    return (typed ? Request.typed(url) : Request.fromStranger(url)).timeout(TRANSFER);
  }

  private static boolean isPage(Response response) {
    byte[] start = Arrays.copyOf(response.body(), 256);
    String text = Text.decode(start).stripLeading().toLowerCase(Locale.ROOT);
    return text.startsWith("<!doctype html") || text.startsWith("<html");
  }
}
