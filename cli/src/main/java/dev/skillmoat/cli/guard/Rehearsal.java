package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.cli.Launch;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.trust.store.StoreFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An agent's usual hook calls, for the start-up cache. */
final class Rehearsal {
  private static final String SKILL = ".claude/skills/notes";
  private static final String COMMAND = ".claude/commands/sync.md";
  private static final String LOAD =
      "'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':";
  private static final List<String> CALLS =
      List.of(
          LOAD + "{'skill':'notes'}",
          LOAD + "{'skill':'kit:notes'}",
          "'hook_event_name':'UserPromptExpansion','command_name':'sync'",
          "'hook_event_name':'BeforeTool','tool_name':'activate_skill','tool_input':{'name':'notes'}",
          "'hook_event_name':'SessionStart'");

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    byte[] text =
        "---\nname: notes\ndescription: Takes notes.\n---\nRun `scripts/add.sh`.\n".getBytes(UTF_8);
    for (String folder : List.of(SKILL, ".gemini/skills/notes")) {
      AtomicFile.write(scratch.path(folder + "/SKILL.md"), text);
      AtomicFile.write(
          scratch.path(folder + "/scripts/add.sh"), "echo \"$1\" >>notes.txt\n".getBytes(UTF_8));
    }
    AtomicFile.write(scratch.path(COMMAND), text);
    pinElsewhere(scratch);
    callAll(scratch);
    Files.delete(StoreFile.of(scratch.dirs()).path());
    callAll(scratch);
  }

  // Every class in a cache slows each start, and a load seldom scans. So another process does.
  private static void pinElsewhere(Terminal scratch) throws IOException {
    List<String> command = new ArrayList<>(Launch.current().javaCommand("pin"));
    command.addAll(List.of(scratch.path(SKILL).toString(), scratch.path(COMMAND).toString()));
    var pin = new ProcessBuilder(command).redirectErrorStream(true);
    pin.environment().clear();
    pin.environment().putAll(scratch.environment());
    try (InputStream printed = pin.start().getInputStream()) {
      printed.readAllBytes();
    }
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
