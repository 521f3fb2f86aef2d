package dev.skillmoat.install.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.fetch.git.Checkout;
import dev.skillmoat.fetch.git.Git;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  private static final Skill NOTES = Skill.ofText("notes", text("notes"));

  @TempDir Path scratch;
  private Site site;
  private Sources sources;

  @BeforeEach
  void start() throws IOException {
    site = new Site();
    var environment = Map.of("HOME", scratch.toString(), "PATH", System.getenv("PATH"));
    var git = new Git(Http.from(Map.of()).withResolver(Site.NO_NAMES), environment, null, false);
    sources =
        new Sources(git, new StoreFile(scratch.resolve("trust.json")), scratch, List.of(), _ -> {});
  }

  @AfterEach
  void stop() {
    sources.close();
    site.close();
  }

  @Test
  void readsAnArchiveOrASkillFileAtAnyUrl() {
    site.serve("/n.tgz", 200, NOTES.pack()).serve("/download", 200, NOTES.pack());
    site.serve("/x/SKILL.md", text("notes"));
    for (String path : List.of("/n.tgz", "/download", "/download?id=1", "/x/SKILL.md")) {
      Offer offer = fetch(site.url(path)).offers().getFirst();
      assertEquals(NOTES.digest(), offer.skill().digest());
      assertEquals("notes", offer.name());
      assertEquals(new Source(Source.Kind.URL, site.url(path), "", ""), offer.source());
    }
  }

  @Test
  void aWebPageIsNotASkill() {
    site.serve("/x/SKILL.md", "\n<!DOCTYPE html><title>Sign in</title>");
    assertFails("is a web page", () -> fetch(site.url("/x/SKILL.md")));
  }

  @Test
  void anIndexIsAskedOnlyForTheChosenSkillWhichMustMatchItsDigest() {
    String digest = "sha256:" + Sha256.hex(NOTES.pack());
    var entries =
        List.of(
            new IndexEntry("notes", "archive", "", "/n.tgz", digest),
            new IndexEntry("swapped", "skill-md", "", "/s.md", digest));
    site.serve(WellKnownIndex.PATH, 200, Json.compact(WellKnownIndex.toJson(entries)));
    site.serve("/n.tgz", 200, NOTES.pack()).serve("/s.md", text("swapped"));

    var choice = new Choice(fetch(site.url("")));

    assertEquals("notes, swapped", choice.names());
    assertEquals(NOTES.digest(), choice.named("notes").skill().digest());
    assertEquals(Source.Kind.INDEX, choice.named("notes").source().kind());
    assertTrue(site.visits.stream().noneMatch(visit -> visit.path().equals("/s.md")));
    assertFails("does not match the digest", () -> choice.named("swapped").skill());
  }

  @Test
  void aRepositoryOffersEachSkillOnceAndIsFetchedOnce() throws IOException {
    var checkout = Checkout.at(scratch.resolve("repo"));
    String commit =
        checkout.commit(
            "skills/notes/SKILL.md", text("notes"),
            ".claude/skills/notes/SKILL.md", text("notes"),
            "skills/pdf/SKILL.md", text("PDF Tools"),
            "skills/pdf/samples/demo/SKILL.md", text("demo"),
            "old/pdf/SKILL.md", text("pdf"));
    String url = checkout.serve(site, "/team/skills", "");

    var choice = new Choice(fetch(url));

    assertEquals(
        List.of("old/pdf", "skills/notes", "skills/pdf"),
        choice.all().stream().map(Offer::path).toList());
    assertEquals(commit, choice.named("notes").revision());
    assertEquals("skills/pdf", choice.named("pdf-tools").source().path());
    assertEquals("demo", choice.named("demo").name());
    assertFails("more than one skill called pdf", () -> choice.named("pdf"));
    assertFails("no skill called word", () -> choice.named("word"));

    int visits = site.visits.size();
    var again = new Source(Source.Kind.GIT, url, "", "skills/notes/SKILL.md");
    assertEquals(NOTES.digest(), sources.fetch(again, true).offers().getFirst().skill().digest());
    assertEquals(visits, site.visits.size());
  }

  @Test
  void aStrangersSourceReachesNothingPrivate() {
    for (String kind : List.of("URL", "INDEX", "GIT", "REGISTRY")) {
      var source = new Source(Source.Kind.valueOf(kind), site.url(""), "", "notes");
      assertFails("not on the public internet", () -> sources.fetch(source, false));
    }
    assertEquals(List.of(), site.visits);
  }

  @Test
  void aNameNeverLeadsOutOfTheFolder() {
    assertEquals("etc-cron", FolderNames.of(Skill.ofText("x", text("../../etc/cron")), "x"));
    assertEquals("place", FolderNames.of(Skill.ofText("x", text("..")), "Place"));
    assertEquals(64, FolderNames.of(Skill.ofText("x", text("a".repeat(300))), "x").length());
    assertFails("has no name", () -> FolderNames.of(Skill.ofText("SKILL.md", "Hi"), "SKILL.md"));
  }

  private Fetched fetch(String typed) {
    return sources.fetch(new Notation(scratch, Map.of(), "").parse(typed), true);
  }

  private static void assertFails(String words, Executable action) {
    String message = assertThrows(SkillmoatException.class, action).getMessage();
    assertTrue(message.contains(words), message);
  }

  private static String text(String name) {
    return "---\nname: " + name + "\ndescription: Keeps notes.\n---\nWrite them down.\n";
  }
}
