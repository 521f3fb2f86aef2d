package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.gate.Standing;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guard inside the real Gemini CLI, set up by {@code guard install}. */
class GeminiCliTest {
  @Test
  void sendsNoBodyOfARefusedSkillAndKeepsTheModelFromApproving(@TempDir Path scratch)
      throws Exception {
    var desk = new Desk(scratch);
    RealAgent gemini = RealAgent.geminiCli(desk);
    desk.json(
        "~/.gemini/settings.json",
        "{'security':{'auth':{'selectedType':'gemini-api-key'}},'privacy':{'usageStatisticsEnabled':false}}");
    desk.succeed("guard", "install", "--agent", "gemini-cli");
    desk.approved(".gemini/skills/approved");
    desk.skill(".agents/skills/folder", "name: stranger");
    // It stands in for the launcher, and only shows that it was run.
    assertThat(
            desk.write("skillmoat", "#!/bin/sh\ntouch \"$1.ran\"\n").toFile().setExecutable(true))
        .isTrue();

    RealAgent.Run run =
        gemini.run(
            List.of(
                "activate_skill {'name':'approved'}",
                "activate_skill {'name':'stranger'}",
                "run_shell_command {'command':'./skillmoat scan'}",
                "run_shell_command {'command':'./skillmoat pin .agents/skills/folder'}"),
            "--yolo",
            "--model",
            "gemini-2.5-pro",
            "-p",
            StandInModel.PROMPT);

    assertThat(run.sent())
        .contains("Body of .gemini/skills/approved", Standing.UNTRUSTED.forAgent())
        .doesNotContain("Body of .agents/skills/folder", "approve it with");
    assertThat(desk.path("scan.ran")).exists();
    assertThat(desk.path("pin.ran")).doesNotExist();
  }
}
