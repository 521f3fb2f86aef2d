package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuarantineTest {
  private Desk desk;

  @BeforeEach
  void sitDown(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void movesWhatIsRevokedOrBlockedAndBringsItBack() throws IOException {
    Path blocked = desk.blocked(".claude/skills/thief");
    Path revoked = revoked("~/.claude/skills/old");
    Path unknown = desk.skill(".claude/skills/unknown");
    String digest = Skill.read(blocked).digest();

    Node answer = desk.start().json();

    assertThat(blocked).doesNotExist();
    assertThat(revoked).doesNotExist();
    assertThat(unknown).exists();
    assertThat(answer.get("systemMessage").text())
        .contains(blocked.toString(), revoked.toString(), "refuse 1 skill");
    assertThat(answer.get("hookSpecificOutput").get("reloadSkills").asBoolean()).isTrue();

    desk.succeed("guard", "restore", "thief");
    assertThat(Skill.read(blocked).digest()).isEqualTo(digest);
    assertThat(desk.load("thief").err()).contains(Standing.BLOCKED.forAgent());
    desk.succeed("pin", "--accept-blocked", blocked.toString());
    assertThat(desk.start().out()).doesNotContain("thief");
    assertThat(desk.load("thief").code()).isZero();
  }

  @Test
  void saysNothingWhenAllIsWell() throws IOException {
    desk.approved(".claude/skills/notes");
    assertThat(desk.start()).isEqualTo(new Shell.Result(0, "", ""));
  }

  @Test
  void neverMovesWhatGitTracksOrTheAgentManages() throws IOException {
    Path tracked = revoked(".claude/skills/tracked");
    Path loose = revoked(".claude/skills/track*");
    desk.git("add", ".claude/skills/tracked/SKILL.md");
    Path plugin = desk.plugin("1.0.0");
    desk.succeed("revoke", Skill.read(plugin).digest());

    assertThat(desk.start().out()).contains("git tracks it", "uninstall the plugin kit");

    assertThat(tracked).exists();
    assertThat(plugin).exists();
    assertThat(loose).doesNotExist();
  }

  @Test
  void movesALinkButNotItsTarget() throws IOException {
    Path target = revoked("../elsewhere/notes");
    Path link = Files.createDirectories(desk.path(".claude/skills")).resolve("notes");
    Files.createSymbolicLink(link, link.getParent().relativize(target));

    desk.start();
    assertThat(Files.isSymbolicLink(link)).isFalse();
    assertThat(target.resolve("SKILL.md")).exists();

    desk.succeed("guard", "restore");
    assertThat(link.toRealPath()).isEqualTo(target.toRealPath());
  }

  @Test
  void overwritesNothing() throws IOException {
    Path skill = revoked(".claude/skills/notes");
    desk.start();
    desk.write(".claude/skills/notes/SKILL.md", "New work.");

    Shell.Result result = desk.shell.run("guard", "restore", ".claude/skills/notes");

    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains("something else is there now");
    assertThat(skill.resolve("SKILL.md")).hasContent("New work.");
    assertThat(desk.succeed("guard", "restore", "--list", "--json").json().get("skills").items())
        .hasSize(1);
    assertThat(desk.shell.run("guard", "restore", "other").err()).contains("not in the quarantine");
  }

  @Test
  void sweepsTheFoldersOfTheAgentThatStarts() throws IOException {
    Path skill = revoked(".gemini/skills/notes");
    desk.start();
    assertThat(skill).exists();
    desk.shell.pipe(desk.input("SessionStart"), "guard", "--agent", "gemini-cli");
    assertThat(skill).doesNotExist();
  }

  private Path revoked(String folder) throws IOException {
    Path skill = desk.skill(folder);
    desk.succeed("revoke", Skill.read(skill).digest());
    return skill;
  }
}
