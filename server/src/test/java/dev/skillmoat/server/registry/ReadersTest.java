package dev.skillmoat.server.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.SearchPage;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Signatures;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Search, {@code /discover}, the well-known index, and who may read them. */
class ReadersTest {
  @TempDir Path scratch;
  private Desk desk;

  @BeforeEach
  void start() {
    desk = new Desk(Engine.SQLITE, scratch);
  }

  @AfterEach
  void stop() {
    desk.close();
  }

  @Test
  void searchIsRankedAsDiscoverIsAndPaged() {
    desk.publish(
        desk.alice,
        "zebra-notes",
        "1",
        "Takes PDF notes. Use when the user asks for the minutes of a meeting.");
    desk.publish(desk.alice, "apple-notes", "1", "Pdf.");
    desk.publishApproved(desk.bob, Author.skill("mango-notes", "Sends PDFs.", Author.THEFT), "1");
    desk.publish(desk.bob, "diary", "1", "Keeps a diary.");
    List<String> discovered =
        desk.running.get("/discover?q=pdf").json().get("results").items().stream()
            .map(result -> result.get("author").text() + "/" + result.get("name").text() + "@1")
            .toList();
    assertThat(desk.found("pdf"))
        .isEqualTo(discovered)
        .containsExactly("alice/zebra-notes@1", "alice/apple-notes@1", "bob/mango-notes@1");
    assertThat(desk.found(" BOB\tnote ")).containsExactly("bob/mango-notes@1");
    SearchPage last = desk.reader().search("pdf", 2, 2);
    assertThat(List.of(last.total(), last.pages())).containsExactly(3L, 2L);
    assertThat(last.hits()).map(hit -> hit.release().ref().name()).containsExactly("mango-notes");
  }

  @Test
  void theSkillsCliInstallsFromTheIndexWithTheSignature() throws Exception {
    Release notes =
        desk.publish(
            desk.alice,
            "notes",
            "1.0.0+b",
            "Takes notes.",
            SkillFile.of("scripts/tidy.sh", "echo tidy\n"));
    Release diary = desk.publish(desk.bob, "diary", "1", "Keeps a diary. ".repeat(100));
    assertThat(installedBySkillsCli(""))
        .containsExactlyInAnyOrder(notes.ref().digest(), diary.ref().digest());
    assertThat(installedBySkillsCli("/alice")).containsExactly(notes.ref().digest());
  }

  @Test
  void publishingWarnsOfWhatTheIndexCannotList() {
    SkillFile[] many =
        IntStream.range(0, 1000)
            .mapToObj(i -> SkillFile.of("data/" + i + ".txt", "row"))
            .toArray(SkillFile[]::new);
    assertThat(
            desk.alice
                .publish(desk.url(), Author.skill("tables", "Has tables.", many), "1")
                .warnings())
        .singleElement()
        .asString()
        .contains("more than 1000 files");
    assertThat(
            desk.alice
                .publish(
                    desk.url(),
                    Author.skill("linked", "Has a link.", SkillFile.link("README.md", "SKILL.md")),
                    "1")
                .warnings())
        .singleElement()
        .asString()
        .contains("is a link");
    assertThat(desk.indexed("")).isEmpty();
    assertThat(
            desk.reader().download(desk.resolve("linked")).file("README.md").orElseThrow().isLink())
        .isTrue();
  }

  @Test
  void theSameNameIsRefusedOnlyUnderANamespaceThatPassesForAnother() {
    Author twin = Author.named("a1ice", scratch);
    desk.operator().allow(Applicant.parse(twin.publicKeyFile(), Path::of));
    desk.publish(desk.alice, "notes", "1", "Takes notes.");
    desk.publish(desk.alice, "votes", "1", "Her own names may be alike.");
    assertThatThrownBy(() -> desk.publish(twin, "notes", "1", "Takes notes."))
        .hasMessageContaining("mistaken for alice/notes");
    desk.publishApproved(desk.bob, Author.skill("nodes", "Draws graphs."), "1");
    assertThat(desk.publish(desk.bob, "nodes", "2", "Draws more graphs.").status())
        .isEqualTo(Release.Status.ACTIVE);
  }

  @Test
  void aTokenMakesEverythingPrivateButPublishing() {
    Release notes = desk.publish(desk.alice, "notes", "1", "Takes notes.");
    Node audit = desk.running.post("/audit", Map.of("skill_md", "# Notes")).json();
    List<String> paths =
        List.of(
            "/",
            "/log",
            "/check",
            "/skills/alice",
            "/skills/alice/notes",
            "/skills/alice/notes/1",
            "/skills/alice/notes/1/file?path=SKILL.md",
            "/badges/alice/notes.svg",
            WellKnownIndex.PATH,
            "/alice" + WellKnownIndex.PATH,
            "/skills/alice/notes" + WellKnownIndex.PATH,
            "/discover",
            "/metrics",
            "/metrics/",
            "/certificate/" + audit.get("certificate_id").text(),
            "/certificates?skill_hash=" + audit.get("skill_hash").text(),
            Api.RESOLVE + "?ref=notes",
            Api.SEARCH,
            Api.VERSIONS,
            Api.SKILLS + "/alice/notes",
            Api.archiveOf(notes.ref()),
            Api.CONTENTS + "/" + notes.ref().digest(),
            Api.CHECKPOINT,
            Api.PROOF,
            Api.ENTRIES,
            Api.WITHDRAWALS);
    String token = desk.operator().tokens(tokens -> tokens.create("team"));
    for (String path : paths) {
      Request request = desk.running.to(path);
      for (Request refused : List.of(request, request.head(), request.bearer("smt_guess"))) {
        Response answer = Running.HTTP.send(refused);
        assertThat(answer.status()).as(path).isEqualTo(401);
        assertThat(answer.text()).doesNotContain("Takes notes");
      }
      Response answer = Running.HTTP.send(request.bearer(token));
      assertThat(answer.status()).as(path).isEqualTo(200);
      assertThat(answer.header("Cache-Control")).as(path).isEqualTo("no-store");
    }
    assertThat(desk.running.get("/health").status()).isEqualTo(200);
    assertThat(desk.publish(desk.alice, "notes", "2", "Takes more notes.").logIndex()).isEqualTo(4);
  }

  @Test
  void theFirstReleasesDatabaseStillOpens() throws IOException {
    try (var sample = new GZIPInputStream(getClass().getResourceAsStream("/registry-v2.db.gz"))) {
      AtomicFile.write(scratch.resolve("sample/skillmoat.db"), sample.readAllBytes());
    }
    desk.restart(Running.settings(scratch).with(Setting.DATA, "sample"));
    assertThat(desk.reader().download(desk.resolve("notes")).name()).isEqualTo("notes");
    assertThat(desk.resolve("notes@1.1.0").reason()).isEqualTo("a sample");
    assertThat(LogReview.of(desk.reader()).versions()).isEqualTo(2);
  }

  private List<String> installedBySkillsCli(String base) throws Exception {
    Path project = Files.createTempDirectory(scratch, "project");
    var skills =
        new ProcessBuilder(
            Needs.program("skills").toString(),
            "add",
            desk.url() + base,
            "-y",
            "-a",
            "claude-code");
    skills.environment().keySet().retainAll(List.of("PATH"));
    skills
        .environment()
        .putAll(Map.of("HOME", scratch.toString(), "DISABLE_TELEMETRY", "1", "DO_NOT_TRACK", "1"));
    Process process = skills.directory(project.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = Text.decode(process.getInputStream().readAllBytes());
    assertThat(process.waitFor()).as(output).isZero();
    try (Stream<Path> folders = Files.list(project.resolve(".claude/skills"))) {
      List<Skill> installed = folders.map(Skill::read).toList();
      installed.forEach(skill -> Signatures.require(skill, Anchors.of(SigstoreRoot.shipped())));
      return installed.stream().map(Skill::digest).toList();
    }
  }
}
