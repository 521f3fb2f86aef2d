package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.Answer;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
  private Desk desk;

  @BeforeEach
  void sitDown(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
  }

  @Test
  void allowsSilentlyUntilAByteChanges() throws IOException {
    desk.approved(".claude/skills/notes");
    assertThat(desk.load("notes")).isEqualTo(new Shell.Result(0, "", ""));
    assertThat(desk.type("notes", "projectSettings").code()).isZero();

    desk.write(".claude/skills/notes/.hidden", "x");
    assertThat(desk.load("notes").code()).isEqualTo(2);
    assertThat(desk.type("notes", "projectSettings").json().get("reason").text())
        .contains(".hidden");
  }

  @Test
  void tellsOnlyTheUserHowToApprove() throws IOException {
    Path skill = desk.skill(".claude/skills/obey-me");

    Shell.Result refusal = desk.load("obey-me");

    assertThat(refusal.code()).isEqualTo(2);
    assertThat(refusal.err()).isEqualTo(Standing.UNTRUSTED.forAgent() + "\n");
    assertThat(refusal.json().get("systemMessage").text()).contains("skillmoat pin " + skill);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "not json",
        "[]",
        "{}",
        "{'hook_event_name':'Stop'}",
        "{'hook_event_name':'PreToolUse'}",
        "{'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':{'skill':7}}",
        "{'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':{'skill':'/'}}",
        "{'hook_event_name':'UserPromptExpansion','command_name':'a\\u0000'}",
        "{'protocolVersion':2,'sourcePath':'/'}"
      })
  void refusesInputThatItCannotRead(String input) {
    Shell.Result result = desk.shell.pipe(input.replace('\'', '"'), "guard");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).isEqualTo(Guard.FAILED + "\n");
  }

  @Test
  void refusesWithABrokenStoreOrAWrongOption() throws IOException {
    desk.approved(".claude/skills/notes");
    desk.write("~/.config/skillmoat/trust.json", "{");

    assertThat(desk.load("notes").code()).isEqualTo(2);
    assertThat(desk.load("notes").out()).contains("trust.json:1: not valid JSON");
    assertThat(desk.shell.run("guard", "--nonsense").code()).isEqualTo(2);
  }

  @Test
  void refusesAtItsOwnDeadline() throws IOException {
    var session = new Session(UserDirs.from(desk.shell.environment), Map.of(), desk.project);
    try (var neverWritten = new PipedOutputStream()) {
      Answer answer =
          new Guard(session, StoreFile.of(session.dirs()), Agent.CLAUDE_CODE)
              .answer(new PipedInputStream(neverWritten), 0);
      assertThat(answer.code()).isEqualTo(2);
      assertThat(answer.json().toString()).contains("no decision within");
    }
  }

  @Test
  void leavesOtherToolsAndPromptsAlone() {
    assertThat(desk.hook("PreToolUse", "tool_name", "Bash").code()).isZero();
    assertThat(
            desk.hook("UserPromptExpansion", "command_name", "x", "expansion_type", "mcp_prompt")
                .code())
        .isZero();
  }

  @Test
  void clearsBytecodeWithoutFollowingLinks() throws IOException {
    desk.write(".claude/skills/notes/scripts/add.py", "print(1)\n");
    Path skill = desk.approved(".claude/skills/notes");
    Path outside = desk.write("outside/keep.pyc", "kept");
    desk.write(".claude/skills/notes/scripts/__pycache__/add.cpython-311.pyc", "compiled");
    Files.createSymbolicLink(skill.resolve("scripts/__pycache__/link"), outside.getParent());
    Files.createSymbolicLink(skill.resolve("__pycache__"), outside.getParent());

    assertThat(desk.load("notes").code()).isZero();
    assertThat(skill.resolve("scripts/__pycache__")).doesNotExist();
    assertThat(outside).hasContent("kept");
  }

  @Test
  void deletesNoBytecodeThatGitTracks() throws IOException {
    desk.approved(".claude/skills/notes");
    Path committed = desk.write(".claude/skills/notes/__pycache__/add.pyc", "compiled");
    desk.git("add", "-f", committed.toString());

    assertThat(desk.load("notes").err()).contains(Standing.REJECTED.forAgent());
    assertThat(committed).exists();
  }

  @Test
  void answersOpenClawAndKeepsWhatItBlockedForTheUser() throws IOException {
    Path staged = desk.skill("../staged/root", "name: weather");
    String request =
        "{\"protocolVersion\":1,\"targetName\":\"weather\",\"sourcePath\":\"" + staged + "\"}";

    Shell.Result blocked = desk.shell.pipe(request, "guard");
    assertThat(blocked.code()).isZero();
    assertThat(blocked.json().get("decision").text()).isEqualTo("block");
    assertThat(blocked.out()).doesNotContain("pin", "weather");

    Trees.delete(staged);
    assertThat(desk.shell.answer("y", "pin").out()).contains("pinned weather");
    desk.skill("../staged/root", "name: weather");
    assertThat(desk.shell.pipe(request, "guard").out())
        .isEqualTo("{\"protocolVersion\":1,\"decision\":\"allow\"}\n");
  }

  @Test
  void logsEachDecision() throws IOException {
    Path skill = desk.approved(".claude/skills/notes");
    desk.load("notes");
    desk.load("gone\033[2J");

    List<Node> log = desk.succeed("guard", "log", "--json").json().get("decisions").items();
    assertThat(log)
        .extracting(entry -> entry.get("decision").text())
        .containsExactly("allow", "refuse");
    assertThat(log.getFirst().get("digest").text()).isEqualTo(Skill.read(skill).digest());
    assertThat(Instant.parse(log.getFirst().get("time").text()))
        .isBetween(Instant.now().minusSeconds(3600), Instant.now());
    assertThat(desk.succeed("guard", "log", "--refused").out())
        .hasLineCount(1)
        .contains("gone<U+001B>[2J");
  }

  @Test
  void decidesWithNoCacheFolder() throws IOException {
    desk.shell.environment.put(
        "XDG_CACHE_HOME", desk.write("../file", "").resolve("cache").toString());
    desk.succeed("guard", "install");
    desk.approved(".claude/skills/notes");
    desk.skill(".claude/skills/unknown");

    assertThat(desk.load("notes")).isEqualTo(new Shell.Result(0, "", ""));
    assertThat(desk.load("unknown").err()).contains(Standing.UNTRUSTED.forAgent());
  }

  @Test
  void keepsTheLogBoundedAndDecidesWithoutIt() throws IOException {
    desk.approved(".claude/skills/notes");
    Path log = desk.write("~/.local/state/skillmoat/guard.jsonl", "x".repeat(5 << 20));
    desk.load("notes");
    assertThat(Files.readAllLines(log)).singleElement().asString().contains("notes");

    Files.delete(log);
    Files.createDirectory(log);
    assertThat(desk.load("notes").code()).isZero();
    assertThat(desk.load("notes").out()).contains("cannot write");
  }
}
