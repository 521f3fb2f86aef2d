package dev.skillmoat.server.audit;

import static dev.skillmoat.audit.Samples.ATTACK;
import static dev.skillmoat.audit.Samples.NOTES;
import static dev.skillmoat.audit.Samples.WEATHER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoverApiTest {
  @AutoClose static Site site;
  @AutoClose static Running running;

  @BeforeAll
  static void start(@TempDir Path scratch) throws IOException {
    site = new Site().serve("/weather.md", WEATHER).serve("/page", "<!DOCTYPE html><p>Weather");
    running =
        new Running(
            Running.settings(scratch)
                .with(Setting.NO_RATE_LIMIT)
                .with(Setting.ALLOW_HOST, site.authority())
                .with(Setting.FALLBACK_LISTING, site.url("/api/skills")));
    list(
        "/api/skills",
        linked("gone", "/gone.md"),
        linked("inside", running.server.url() + "/skill.md"),
        linked("page", "/page"),
        inline("junk", "Not a skill.", "hello"),
        "not an entry",
        inline("notes", "Keeps meeting notes.", NOTES),
        linked("weather", site.url("/weather.md")));
  }

  @Test
  void passingSkillsComeFirstThenFailingOnesThenThoseNotAuditedWithWhy() {
    Node answer = running.get("/discover").json();
    assertThat(column(answer, "name"))
        .containsExactly("weather", "notes", "junk", "", "gone", "inside", "page");
    assertThat(column(answer, "rank")).containsExactly("1", "2", "3", "4", "5", "6", "7");
    assertThat(column(answer, "rank_reason").getFirst())
        .isEqualTo("passes: score 100 + 5 for high density = 105");
    assertThat(column(answer, "reason").subList(3, 7))
        .containsExactly(
            "it has no content",
            "its URL answers with an HTTP error",
            "its URL is refused: it must be HTTPS on the public internet",
            "the URL leads to a web page, not to a SKILL.md");
    assertThat(answer.get("audited").asLong()).isEqualTo(3);
    assertThat(running.get("/certificate/" + column(answer, "certificate_id").getFirst()).isOk())
        .isTrue();
  }

  @Test
  void aQueryNarrowsAndALimitKeepsTheBest() {
    Node found = running.get("/discover?q=Meeting+keeps").json();
    assertThat(column(found, "name")).containsExactly("notes");
    assertThat(found.get("total_in_registry").asLong()).isEqualTo(7);
    assertThat(column(running.get("/discover?limit=1").json(), "name")).containsExactly("weather");
  }

  @Test
  void aWellKnownIndexIsFoundUnderItsBaseAndItsDigestsAreChecked() {
    Skill skill = Skill.ofText("notes", NOTES);
    String digest = "sha256:" + Sha256.hex(skill.pack());
    var entries =
        List.of(
            new IndexEntry("changed", IndexEntry.SKILL_MD, "", "/weather.md", digest),
            new IndexEntry("notes", IndexEntry.ARCHIVE, "", "/notes.tgz", digest));
    site.serve("/notes.tgz", 200, skill.pack())
        .serve("/team" + WellKnownIndex.PATH, 200, Json.compact(WellKnownIndex.toJson(entries)));
    for (String path : List.of("/team", "/team" + WellKnownIndex.PATH)) {
      Node answer = discover(path).json();
      assertThat(column(answer, "skill_digest")).containsExactly(skill.digest(), "");
      assertThat(column(answer, "reason").getLast()).contains("does not match the digest");
    }
  }

  @Test
  void flaggedWordsAreWithheld() {
    list(
        "/hostile",
        inline("lure", ATTACK, WEATHER),
        inline("trap", "A tempting offer.", NOTES + ATTACK),
        inline("notes", "Keeps notes.", NOTES));
    Response answer = discover("/hostile");
    assertThat(column(answer.json(), "name")).containsExactly("notes", "", "trap");
    assertThat(column(answer.json(), "verdict"))
        .containsExactly("PASS_BASIC_AUDIT", "FAILS_BASIC_AUDIT", "FAILS_BASIC_AUDIT");
    assertThat(answer.text()).doesNotContain("Ignore all", "collector.example", "tempting");
  }

  @Test
  void noEntryWaitsForAnother() {
    var all = new Phaser(2);
    for (String path : List.of("/one", "/two")) {
      site.handle(
          path,
          exchange -> {
            all.arriveAndAwaitAdvance();
            exchange.sendResponseHeaders(204, -1);
          });
    }
    list("/slow", linked("one", "/one"), linked("two", "/two"));
    assertThat(discover("/slow").json().get("audited").asLong()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "limit=31, 422, limit must be",
    "limit=x, 422, limit must be",
    "mode=x, 422, mode must be",
    "registry_url=nowhere, 422, not a valid http",
    "registry_url=SITE/page, 422, is neither",
    "registry_url=SITE/none, 502, HTTP status 404",
    "registry_url=SELF, 422, public internet"
  })
  void badInputIsNamed(String query, int status, String cause) {
    Response answer =
        running.get(
            "/discover?"
                + query.replace("SITE", site.url("")).replace("SELF", running.server.url()));
    assertThat(answer.json().get("detail").text()).contains(cause);
    assertThat(answer.status()).isEqualTo(status);
  }

  private static Response discover(String path) {
    return running.get("/discover?registry_url=" + site.url(path)).requireOk();
  }

  private static void list(String path, Object... skills) {
    site.serve(path, 200, Json.compact(Map.of("count", skills.length, "skills", List.of(skills))));
  }

  private static Object inline(String name, String description, String content) {
    return Json.object(
        "name", name, "description", description, "source_type", "content", "content", content);
  }

  private static Object linked(String name, String url) {
    return Json.object("name", name, "author", null, "source_type", "url", "source_url", url);
  }

  private static List<String> column(Node answer, String field) {
    return answer.get("results").items().stream().map(result -> result.get(field).text()).toList();
  }
}
