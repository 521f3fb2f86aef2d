package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An agent's usual hook calls, for the start-up cache. */
final class Rehearsal {
  private static final List<String> CALLS =
      List.of(
          "'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':{'skill':'notes'}",
          "'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':{'skill':'kit:notes'}",
          "'hook_event_name':'UserPromptExpansion','command_name':'notes'",
          "'hook_event_name':'BeforeTool','tool_name':'activate_skill','tool_input':{'name':'notes'}",
          "'hook_event_name':'SessionStart'");

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    String text = "---\nname: notes\ndescription: Takes notes.\n---\nRun `scripts/add.sh`.\n";
    for (String folder : List.of(".claude/skills/notes", ".gemini/skills/notes")) {
      Path scripts = Files.createDirectories(scratch.path(folder).resolve("scripts"));
      Files.writeString(scripts.resolve("add.sh"), "echo \"$1\" >>notes.txt\n");
      Files.writeString(scripts.resolveSibling("SKILL.md"), text);
    }
    callAll(scratch);
    Main.run(List.of("pin", ".claude/skills/notes"), scratch);
    callAll(scratch);
  }

  private static void callAll(Terminal scratch) {
    Map<String, String> environment = new HashMap<>(scratch.environment());
    environment.put("CLAUDE_PID", Long.toString(ProcessHandle.current().pid()));
    for (String call : CALLS) {
      var input = new ByteArrayInputStream(("{" + call.replace('\'', '"') + "}").getBytes(UTF_8));
      Main.run(
          List.of("guard", "--agent", "claude-code"),
          new Terminal(
              input,
              scratch.out(),
              scratch.err(),
              environment,
              scratch.workingFolder(),
              () -> false));
    }
  }
}
