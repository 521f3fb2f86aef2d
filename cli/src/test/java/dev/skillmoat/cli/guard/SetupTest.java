package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
  private static final String CLAUDE =
      """
      {
          "model": "opus",
          "price": 1.50,
          "permissions": {"deny": ["Read(./.env)"]},
          "hooks": {
              "PreToolUse": [
                  {"matcher": "Bash", "hooks": [{"type": "command", "command": "audit"}]}
              ]
          }
      }
      """;
  private static final String GEMINI = "{\r\n\t// Mine.\r\n\t\"ui\": {} // Plain.\r\n}\r\n";
  private static final String OPENCLAW = "// Mine.\n{\n  gateway: { mode: 'local', },\n}\n";

  private Desk desk;

  @BeforeEach
  void sitDown(@TempDir Path scratch) throws IOException {
    desk = new Desk(Files.createDirectory(scratch.resolve("it's a $folder")));
  }

  @Test
  void installsOnceAndUninstallsToTheByte() throws IOException {
    Map<Path, String> originals =
        Map.of(
            desk.write("~/.claude/settings.json", CLAUDE), CLAUDE,
            desk.write("~/.gemini/settings.json", GEMINI), GEMINI,
            desk.write("~/.openclaw/openclaw.json", OPENCLAW), OPENCLAW);

    assertThat(changed("install")).containsExactly(true, true, true);
    assertThat(changed("install")).containsExactly(false, false, false);
    Node claude = Json.read(desk.path("~/.claude/settings.json"));
    assertThat(claude.get("hooks").members())
        .containsOnlyKeys("PreToolUse", "UserPromptExpansion", "SessionStart");
    assertThat(claude.get("hooks").get("PreToolUse").items()).hasSize(2);
    assertThat(claude.get("permissions").get("deny").items())
        .extracting(Node::text)
        .contains("Read(./.env)", "Bash(*skillmoat pin*)");
    assertThat(doctor())
        .containsEntry("claude-code", "ok")
        .containsEntry("gemini-cli", "ok")
        .containsEntry("openclaw", "ok");

    assertThat(changed("uninstall")).containsExactly(true, true, true);
    for (Map.Entry<Path, String> original : originals.entrySet()) {
      assertThat(Files.readString(original.getKey())).isEqualTo(original.getValue());
    }
    assertThat(desk.path("~/.gemini/policies/skillmoat.toml")).doesNotExist();
  }

  @Test
  void keepsWhatTheUserAddedSince() throws IOException {
    desk.succeed("guard", "install");
    Path file = desk.path("~/.claude/settings.json");
    Files.writeString(
        file, Files.readString(file).replaceFirst("\"hooks\": \\[", "$0{\"command\": \"mine\"},"));

    desk.succeed("guard", "uninstall");

    assertThat(new String(Json.compact(Json.read(file)), UTF_8).replace('"', '\''))
        .isEqualTo("{'hooks':{'PreToolUse':[{'matcher':'Skill','hooks':[{'command':'mine'}]}]}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          .claude/settings.json   | {"model":                        | settings.json:1: not valid JSON
          .claude/settings.json   | {"model":"opus",}                | reads only plain JSON
          .claude/settings.json   | {/* Mine. */}                    | reads only plain JSON
          .claude/settings.json   | []                               | must be one JSON object
          .claude/settings.json   | {"permissions":{"deny":"x"}}     | "deny" must be a list
          .openclaw/openclaw.json | {security:{installPolicy:{a:1}}} | has an install policy already
          """)
  void leavesAloneWhatItCannotExtend(String name, String text, String message) throws IOException {
    Path file = desk.write("~/" + name, text);
    Shell.Result result = desk.shell.run("guard", "install");
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains(message);
    assertThat(file).hasContent(text);
  }

  @Test
  void theHookTakesNoTrustFromItsEnvironmentAndFailsClosed() throws IOException {
    desk.succeed("guard", "install");
    desk.approved(".claude/skills/notes");
    Map<String, String> hostile =
        Map.of(
            "JAVA_TOOL_OPTIONS",
            "-Xnonsense",
            "HOME",
            "/nowhere",
            "XDG_CONFIG_HOME",
            "/nowhere",
            "PATH",
            "");
    assertThat(callHook(hostile)).isZero();

    Path script = desk.path("~/.local/share/skillmoat/guard-hook");
    Files.writeString(script, Files.readString(script).replace("/bin/java", "/bin/gone"));
    assertThat(callHook(Map.of())).isEqualTo(2);
    assertThat(doctor()).containsEntry("launcher", "failed").containsEntry("claude-code", "failed");
    Files.delete(script);
    assertThat(callHook(Map.of())).isEqualTo(2);
  }

  @Test
  void doctorFindsWhatIsMissingBrokenOrSwitchedOff() throws IOException {
    assertThat(doctor()).containsEntry("hooks", "failed").containsEntry("trust store", "ok");

    desk.succeed("guard", "install");
    desk.write(".claude/settings.json", "{\"disableAllHooks\": true}");
    desk.write("~/.config/skillmoat/trust.json", "{");
    Shell.Result result = desk.shell.run("doctor");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.out())
        .contains("disableAllHooks in " + desk.project, "trust.json:1: not valid JSON");
  }

  @Test
  void aCommentSwitchesClaudeCodesSettingsOffAndTheGuardWithThem() throws IOException {
    desk.write(".claude/settings.json", "{\"disableAllHooks\": true");
    assertThat(desk.succeed("guard", "install").err()).isEmpty();

    Path file = desk.path("~/.claude/settings.json");
    Files.writeString(file, "// Mine.\n" + Files.readString(file));
    assertThat(doctor()).containsEntry("claude-code", "failed");
    assertThat(changed("uninstall")).containsExactly(true);
  }

  @Test
  void namesAnAgentThatHasNoHook() {
    assertThat(desk.shell.run("guard", "install", "--agent", "codex").err())
        .contains("codex has no hook");
    assertThat(desk.home).isEmptyDirectory();
  }

  private List<Boolean> changed(String verb) {
    return desk.succeed("guard", verb, "--json").json().get("agents").items().stream()
        .map(agent -> agent.get("changed").asBoolean())
        .toList();
  }

  private Map<String, String> doctor() {
    return desk.shell.run("doctor", "--json").json().get("checks").items().stream()
        .collect(
            Collectors.toMap(
                check -> check.get("part").text(), check -> check.get("status").text()));
  }

  private int callHook(Map<String, String> environment) throws IOException {
    Node group =
        Json.read(desk.path("~/.claude/settings.json"))
            .get("hooks")
            .get("PreToolUse")
            .items()
            .getFirst();
    Path input =
        desk.write(
            "../input",
            desk.input("PreToolUse", "tool_name", "Skill", "tool_input", Map.of("skill", "notes")));
    var hook =
        new ProcessBuilder(
            "/bin/sh", "-c", group.get("hooks").items().getFirst().get("command").text());
    hook.environment().clear();
    hook.environment().putAll(environment);
    return hook.redirectInput(input.toFile()).start().onExit().join().exitValue();
  }
}
