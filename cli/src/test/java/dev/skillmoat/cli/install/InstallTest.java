package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {
  @TempDir Path scratch;
  private Project user;

  @BeforeEach
  void start() throws IOException {
    user = new Project(scratch);
  }

  @Test
  void neitherOfTwoSkillsOfOneNameIsInstalled() throws IOException {
    user.skill("src/a/notes", "One.");
    user.skill("src/b/notes", "Two.");
    String other = user.skill("src/other", "Other.");

    assertThat(user.run(3, "install src --all --yes").err()).contains("a/notes", "b/notes");

    assertThat(user.installed("notes")).isEmpty();
    assertThat(user.installed("other")).isEqualTo(other);
  }

  @Test
  void showsOneScreenAndWritesPinsAndLocksWhatWasChecked() throws IOException {
    user.shell.write("src/notes/.DS_Store", "litter");
    user.shell.write("src/notes/.git/HEAD", "ref: refs/heads/main\n");
    assertThat(user.shell.write("src/notes/run.sh", "date\n").toFile().setExecutable(true))
        .isTrue();
    String digest = user.skill("src/notes", Project.NEW_HOST);

    assertThat(user.answer(0, "y\n", "install src/notes").out())
        .contains("SAFE", "api.weather.example", "not signed", "in every prompt", digest)
        .endsWith("installed notes in .claude/skills/notes\n");

    assertThat(user.installed("notes")).isEqualTo(digest);
    assertThat(user.folder("notes").toFile().list()).containsOnly("SKILL.md", "run.sh");
    assertThat(user.folder("notes").resolve("run.sh")).isExecutable();
    assertThat(user.loads("notes")).isTrue();
    assertThat(user.locked().get("notes").get("source").text()).isEqualTo("./src/notes");
    assertThat(user.locked().get("notes").get("capabilities").get("hosts").items()).hasSize(1);
    assertThat(user.path("").toFile().list()).containsOnly(".claude", "src", "skillmoat.lock");
    assertThat(user.run(0, "install ./src/notes/").out()).isEqualTo("notes is up to date\n");
  }

  @Test
  void writesNothingWithoutTheUsersWord() throws IOException {
    user.skill("src/notes", "Hello.");
    assertThat(user.run(1, "install src/notes").err()).contains("give --yes");
    user.answer(1, "n\n", "install src/notes");
    user.answer(1, "", "install src/notes");
    user.run(1, "install src/notes --approve sha256:" + "0".repeat(64));
    assertThat(user.run(0, "install src/notes --dry-run --yes").out()).contains("would write");

    assertThat(user.path(".claude")).isEmptyDirectory();
    assertThat(user.path("skillmoat.lock")).doesNotExist();
    assertThat(user.shell.home.resolve(".config/skillmoat/trust.json")).doesNotExist();
  }

  @Test
  void yesCoversReviewAndBlockedOnlyWithTheirOwnOptions() throws IOException {
    user.skill("src/setup", Project.REVIEW);
    assertThat(user.run(1, "install src/setup --yes").err()).contains("--accept-review");
    user.run(0, "install src/setup --yes --accept-review");

    Skill hostile = Skill.read(Needs.checkout().resolve("examples/notes-sync"));
    hostile.writeTo(user.path("src/notes-sync"));
    user.run(2, "install src/notes-sync --yes --accept-review --approve " + hostile.digest());
    user.answer(2, "y\n", "install src/notes-sync");
    Shell.Result refused = user.run(2, "install src/notes-sync");
    assertThat(refused.out() + refused.err())
        .contains("only the user")
        .doesNotContain("--accept-blocked");
    user.run(1, "install src/notes-sync --accept-blocked");
    assertThat(user.installed("notes-sync")).isEmpty();
    user.run(0, "install src/notes-sync --accept-blocked --approve " + hostile.digest());
    assertThat(user.loads("notes-sync")).isTrue();
  }

  @Test
  void nothingApprovesWhatIsRevokedTamperedOrUnsound() throws IOException {
    String anyhow = " --yes --force --accept-blocked --approve ";
    String revoked = user.skill("src/gone", "Hello.");
    user.run(0, "revoke " + revoked);
    user.run(2, "install src/gone" + anyhow + revoked);

    user.skill("src/notes", "Hello.");
    user.run(0, "keygen alice");
    user.run(0, "sign src/notes --key alice.key");
    user.run(2, "install src/notes" + anyhow + user.skill("src/notes", "Hullo."));

    String linked = user.skill("src/linked", "Hello.");
    Files.createSymbolicLink(user.path("src/linked/key"), user.path("alice.key"));
    user.run(2, "install src/linked" + anyhow + linked);
    assertThat(user.path(".claude")).isEmptyDirectory();
  }

  @Test
  void replacesNoOtherSourcesSkillNorEditsNorTheUsersOwnUnasked() throws IOException {
    user.skill("a/notes", "One.");
    String other = user.skill("b/notes", "Two.");
    String own = user.skill(".claude/skills/notes", "Mine.");
    assertThat(user.run(1, "install a/notes --yes").err()).contains("is there already");
    assertThat(user.installed("notes")).isEqualTo(own);
    user.answer(0, "y\n", "install a/notes --yes");

    assertThat(user.run(1, "install b/notes --yes").err()).contains("installed from ./a/notes");
    user.run(0, "install b/notes --yes --force");
    assertThat(user.installed("notes")).isEqualTo(other);

    Path edit = user.shell.write(".claude/skills/notes/mine.md", "Mine.");
    user.run(0, "pin .claude/skills/notes");
    user.skill("b/notes", "Three.");
    for (String line : List.of("install b/notes --yes", "update --yes", "remove notes --yes")) {
      assertThat(user.run(1, line).err()).contains("has local edits");
    }
    user.run(1, "install --approve " + other);
    assertThat(edit).exists();
  }

  @Test
  void aSourceOfManySkillsOffersAChoice() throws IOException {
    for (String name : List.of("a", "b", "c", "d")) {
      user.skill("src/" + name, name.equals("d") ? Project.REVIEW : name);
    }
    assertThat(user.run(3, "install src --yes").err()).contains("a, b, c, d", "--skill");
    user.run(0, "install src --skill b --yes");
    user.answer(0, "1\ny\n", "install src");
    assertThat(user.locked().members()).containsOnlyKeys("a", "b");

    List<Node> all = user.run(1, "install src --all --yes --json").json().get("skills").items();
    assertThat(all.stream().map(skill -> skill.get("status").text()))
        .containsExactly("unchanged", "unchanged", "installed", "stopped");
    assertThat(user.locked().members()).containsOnlyKeys("a", "b", "c");
  }

  @Test
  void installsForTheAgentsNamedOrDetected() throws IOException {
    user.skill("src/notes", "Hello.");
    user.run(0, "install src/notes --yes --agent codex,cursor");
    assertThat(user.path(".agents/skills/notes/SKILL.md")).exists();
    assertThat(user.path(".cursor/skills/notes/SKILL.md")).exists();
    assertThat(user.folder("notes")).doesNotExist();

    Files.createDirectories(user.shell.home.resolve(".gemini"));
    user.run(0, "install src/notes --yes -g");
    assertThat(user.shell.home.resolve(".gemini/skills/notes/SKILL.md")).exists();
    assertThat(user.shell.home.resolve(".config/skillmoat/skillmoat.lock")).exists();
    user.shell.environment.put("CLAUDE_CONFIG_DIR", scratch.resolve("work").toString());
    user.run(0, "install src/notes --yes -g --agent claude");
    assertThat(scratch.resolve("work/skills/notes/SKILL.md")).exists();
    assertThat(user.run(3, "install src/notes --agent emacs").err()).contains("unknown agent");
  }

  @Test
  void aProjectsLinksLeadNoWriteOutOfIt() throws IOException {
    user.skill("src/notes", "Hello.");
    Files.createSymbolicLink(user.path(".claude/skills"), user.shell.home);
    assertThat(user.run(3, "install src/notes --yes").err()).contains("is behind a link");
    assertThat(user.shell.home.resolve("notes")).doesNotExist();

    Files.delete(user.path(".claude/skills"));
    Files.createDirectories(user.path(".agents/skills"));
    Files.createSymbolicLink(user.path(".claude/skills"), Path.of("../.agents/skills"));
    user.run(0, "install src/notes --yes --agent claude-code,codex");
    assertThat(user.loads("notes")).isTrue();
  }

  @Test
  void aSkillIsNotInstalledOverItself() throws IOException {
    user.skill(".claude/skills/notes", "Mine.");
    assertThat(user.run(3, "install .claude/skills/notes --yes").err()).contains("into itself");
  }

  @Test
  void listShowsTrustVerdictAndDrift() throws IOException {
    for (String name : List.of("edited", "fine", "missing")) {
      user.skill("src/" + name, name);
    }
    user.run(0, "install src --all --yes");
    user.shell.write(".claude/skills/edited/more.md", "More.");
    user.shell.write(".claude/skills/fine/__pycache__/a.pyc", "");
    Project.delete(user.folder("missing"));
    user.skill(".claude/skills/stray", Project.REVIEW);

    assertThat(user.run(0, "list").out())
        .startsWith(
            """
            NAME     VERSION  TRUST      VERDICT  DRIFT     FOLDER
            edited   -        rejected   safe     edited    .claude/skills/edited
            fine     -        pinned     safe     none      .claude/skills/fine
            missing  -        -          -        missing   .claude/skills/missing
            stray    -        untrusted  review   unlocked  .claude/skills/stray
            """)
        .contains("more.md");
    assertThat(user.run(0, "list --json").json().get("skills").items())
        .map(skill -> skill.get("loads").asBoolean())
        .containsExactly(false, true, false, false);
  }

  @Test
  void removeTakesTheFoldersThePinAndTheEntry() throws IOException {
    user.skill("src/notes", "Hello.");
    user.run(0, "install src/notes --yes --agent claude,codex");
    user.run(3, "remove notes nots");
    assertThat(user.folder("notes")).exists();

    user.run(0, "remove notes");

    assertThat(user.path(".claude/skills")).isEmptyDirectory();
    assertThat(user.path(".agents/skills")).isEmptyDirectory();
    assertThat(user.locked().members()).isEmpty();
    user.run(1, "verify src/notes");
  }
}
