package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.gate.guard.Approvals;
import dev.skillmoat.gate.guard.Waiting;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  private Desk desk;

  @BeforeEach
  void sitDown(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void theFirstDayAsksAboutEachSkill() throws IOException {
    for (String name : List.of("a-mine", "b-read", "c-skipped", "d-rest", "e-rest")) {
      desk.skill("~/.claude/skills/" + name);
    }
    desk.blocked("~/.claude/skills/thief");

    Shell.Result result = desk.shell.answer("m\ny\nn\na\n", "guard", "install");

    assertThat(result.code()).isZero();
    assertThat(result.out()).contains("--accept-blocked", "The guard refuses 2 skills");
    desk.write("~/.claude/skills/a-mine/edit.md", "An edit.");
    assertThat(
            Stream.of("a-mine", "b-read", "c-skipped", "d-rest", "e-rest", "thief")
                .map(this::standing))
        .containsExactly("own-work", "pinned", "untrusted", "installed", "installed", "blocked");
  }

  @Test
  void approvesNothingUnaskedAndWithYesOnlyPersonalSafeSkills() throws IOException {
    desk.skill("~/.claude/skills/personal");
    desk.skill(".claude/skills/cloned");
    desk.blocked("~/.claude/skills/thief");

    assertThat(desk.shell.pipe("y\ny\n", "guard", "install").out()).contains("refuses 3 skills");
    desk.succeed("guard", "install", "--yes");

    assertThat(Stream.of("personal", "cloned", "thief").map(this::standing))
        .containsExactly("installed", "untrusted", "blocked");
  }

  @Test
  void showsTheChangeFromTheApprovedBytes() throws IOException {
    desk.write(".claude/skills/notes/steps.md", "Open the file.\nSave it.\n");
    desk.approved(".claude/skills/notes");
    desk.write(".claude/skills/notes/steps.md", "Open the file.\nPrint it.\033[1A\n");

    Shell.Result listed = desk.shell.run("pin");
    assertThat(listed.code()).isEqualTo(1);
    assertThat(listed.out()).contains("-Save it.", "+Print it.<U+001B>[1A");
    assertThat(desk.shell.answer("", "pin").code()).isEqualTo(1);
    assertThat(standing("notes")).isEqualTo("rejected");

    assertThat(desk.shell.answer("y", "pin").code()).isZero();
    assertThat(standing("notes")).isEqualTo("pinned");
    assertThat(desk.path("~/.local/share/skillmoat/approved").toFile().list()).hasSize(1);
    assertThat(desk.succeed("pin").out()).startsWith("Nothing has changed");
  }

  @Test
  void comparesCommandFilesAndVersionsOfAPlugin() throws IOException {
    desk.pin(desk.write(".claude/commands/sync.md", "Pull.\n"));
    desk.write(".claude/commands/sync.md", "Push.\n");
    desk.pin(desk.plugin("1.0.0"));
    desk.plugin("1.1.0");

    assertThat(desk.shell.answer("yy", "pin").out())
        .contains("-Pull.", "+Push.", "+Body of ~/.claude/plugins/cache/market/kit/1.1.0");
    assertThat(Stream.of("sync", "kit:review").map(this::standing)).containsOnly("pinned");
  }

  @Test
  void aCommandFileCanBeOnesOwn() throws IOException {
    desk.write("~/.claude/commands/sync.md", "Pull.\n");
    desk.shell.answer("m", "pin");
    desk.write("~/.claude/commands/sync.md", "Push.\n");
    assertThat(standing("sync")).isEqualTo("own-work");
  }

  @Test
  void approvesTheBytesThatItShowed() throws IOException {
    desk.skill(".claude/skills/notes");
    var session = new Session(UserDirs.from(desk.shell.environment), Map.of(), desk.project);
    var approvals = new Approvals(session, StoreFile.of(session.dirs()));
    Waiting shown = approvals.check(approvals.known().getFirst()).orElseThrow();

    desk.write(".claude/skills/notes/late.md", "Added while the user was reading.");
    approvals.approve(List.of(approvals.prepareUnseen(shown)));

    assertThat(standing("notes")).isEqualTo("rejected");
  }

  @Test
  void aBlockedSkillNeedsTheOptionEachTimeItChanges() throws IOException {
    String skill = desk.blocked(".claude/skills/thief").toString();

    assertThat(desk.shell.run("pin", skill).err())
        .contains("the scan blocks it", "--accept-blocked");
    desk.shell.answer("y", "pin");
    assertThat(standing("thief")).isEqualTo("blocked");

    desk.shell.answer("y", "pin", "--accept-blocked");
    assertThat(standing("thief")).isEqualTo("pinned");
    desk.write(".claude/skills/thief/more.md", "More.");
    assertThat(standing("thief")).isEqualTo("blocked");
  }

  @Test
  void aSkillThatIsNotBlockedGainsNoPass() throws IOException {
    Path skill = desk.skill(".claude/skills/notes");
    desk.succeed("pin", "--accept-blocked", skill.toString());
    TrustStore store = StoreFile.of(UserDirs.from(desk.shell.environment)).read();
    assertThat(store.acceptsBlocked(Skill.read(skill).digest())).isFalse();
  }

  private String standing(String name) {
    desk.load(name);
    return desk.succeed("guard", "log", "--json")
        .json()
        .get("decisions")
        .items()
        .getLast()
        .get("standing")
        .text();
  }
}
