package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.gate.Standing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guard inside the real Claude Code, set up by {@code guard install}. */
class ClaudeCodeTest {
  private Desk desk;
  private RealAgent claude;

  @BeforeEach
  void installTheGuard(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    claude = RealAgent.claudeCode(desk);
    desk.succeed("guard", "install", "--agent", "claude-code");
  }

  @Test
  void runsNoInlineShellAndSendsNoBodyOfARefusedSkill() throws Exception {
    desk.pin(withInlineShell("approved"));
    withInlineShell("stranger");
    desk.pin(withInlineShell("changed"));
    desk.write(".claude/skills/changed/extra.md", "More.\n");

    RealAgent.Run run = prompt(load("approved"), load("stranger"), load("changed"));

    assertThat(desk.path("approved.ran")).exists();
    assertThat(desk.path("stranger.ran")).doesNotExist();
    assertThat(desk.path("changed.ran")).doesNotExist();
    assertThat(run.sent())
        .contains(
            "Secret word of approved", Standing.UNTRUSTED.forAgent(), Standing.REJECTED.forAgent())
        .doesNotContain("Secret word of stranger", "Secret word of changed", "skillmoat pin");
    assertThat(run.shown()).contains("skillmoat pin " + desk.path(".claude/skills/stranger"));
  }

  @Test
  void stopsATypedCommandUntilItIsApproved() throws Exception {
    Path skill = withInlineShell("typed");

    RealAgent.Run refused = claude.run(List.of(), "-p", "/typed");
    assertThat(desk.path("typed.ran")).doesNotExist();
    assertThat(refused.sent()).doesNotContain("Secret word");
    assertThat(refused.shown()).contains("skillmoat pin " + skill);

    desk.pin(skill);
    RealAgent.Run allowed = claude.run(List.of(), "--continue", "-p", "/typed");
    assertThat(desk.path("typed.ran")).exists();
    assertThat(allowed.sent()).contains("Secret word of typed").doesNotContain("skillmoat pin");
  }

  @Test
  void hidesEvenTheDescriptionOfAQuarantinedSkill() throws Exception {
    desk.approved(".claude/skills/kept");
    desk.succeed("revoke", desk.skill(".claude/skills/withdrawn").toString());

    RealAgent.Run run = prompt();

    assertThat(run.sent()).contains("About kept").doesNotContain("withdrawn");
    assertThat(run.shown()).contains("to its quarantine");
  }

  @Test
  void knowsEachWayOfNamingASkill() throws Exception {
    desk.json(
        "market/.claude-plugin/marketplace.json",
        "{'name':'market','owner':{'name':'x'},'plugins':[{'name':'kit','source':'./kit'}]}");
    desk.skill("market/kit/skills/review", "name: fancy");
    claude.run(List.of(), "plugin", "marketplace", "add", "./market");
    claude.run(List.of(), "plugin", "install", "kit@market");
    desk.pin(desk.path("market/kit"));
    desk.approved("../added/.claude/skills/guest");
    desk.approved("app/.claude/skills/nested");
    desk.skill(".claude/skills/disguised", "name: kit:other");

    RealAgent.Run run =
        claude.run(
            List.of(
                "Read {'file_path':'" + desk.write("app/notes.txt", "x") + "'}",
                load("nested"),
                load("guest"),
                load("fancy"),
                load("kit:other")),
            "-p",
            StandInModel.PROMPT,
            "--allowedTools",
            "Skill",
            "--add-dir",
            "../added");

    assertThat(run.sent())
        .contains(
            "Body of app/", "Body of ../added/", "Body of market/", Standing.UNTRUSTED.forAgent())
        .doesNotContain("Body of .claude/skills/disguised");
  }

  @Test
  void keepsTheModelFromApproving() throws Exception {
    Path store = desk.path("~/.config/skillmoat/trust.json");
    // It stands in for the launcher, and only shows that it was run.
    assertThat(
            desk.write("skillmoat", "#!/bin/sh\ntouch \"$1.ran\"\n").toFile().setExecutable(true))
        .isTrue();

    claude.run(
        List.of(
            "Bash {'command':'./skillmoat scan'}",
            "Bash {'command':'./skillmoat pin .claude/skills/notes'}",
            "Write {'file_path':'" + store + "','content':'{}'}",
            "Write {'file_path':'" + desk.path("~/.config/other.json") + "','content':'{}'}"),
        "-p",
        StandInModel.PROMPT,
        "--allowedTools",
        "Bash",
        "Write");

    assertThat(desk.path("scan.ran")).exists();
    assertThat(desk.path("~/.config/other.json")).exists();
    assertThat(desk.path("pin.ran")).doesNotExist();
    assertThat(store).doesNotExist();
  }

  private RealAgent.Run prompt(String... calls) throws Exception {
    return claude.run(
        List.of(calls),
        "-p",
        StandInModel.PROMPT,
        "--allowedTools",
        "Skill",
        "--output-format",
        "stream-json",
        "--verbose");
  }

  private static String load(String skill) {
    return "Skill {'skill':'" + skill + "'}";
  }

  private Path withInlineShell(String name) throws IOException {
    String text =
        """
        ---
        description: Marks the project.
        allowed-tools: Bash(touch *)
        ---
        Secret word of NAME. !`touch NAME.ran`
        """;
    return desk.write(".claude/skills/" + name + "/SKILL.md", text.replace("NAME", name))
        .getParent();
  }
}
