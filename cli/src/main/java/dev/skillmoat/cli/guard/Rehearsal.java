package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.cli.Launch;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.StoreFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An agent's usual hook calls, for the start-up cache: one class that it lacks costs 10 ms. */
final class Rehearsal {
  private static final String SKILLS = ".claude/skills/";
  private static final String COMMAND = ".claude/commands/sync.md";
  private static final String PLUGIN = "plugins/cache/market/kit/1";
  private static final String TEXT =
      "---\nname: notes\ndescription: Takes notes.\n---\nRun `add.sh`.\n";
  private static final String LOAD =
      "'hook_event_name':'PreToolUse','tool_name':'Skill','tool_input':";
  private static final List<String> CALLS =
      List.of(
          LOAD + "{'skill':'notes'}",
          LOAD + "{'skill':'signed'}",
          LOAD + "{'skill':'kit:notes'}",
          "'hook_event_name':'UserPromptExpansion','command_name':'sync'",
          "'hook_event_name':'BeforeTool','tool_name':'activate_skill','tool_input':{'name':'notes'}",
          "'hook_event_name':'SessionStart'");

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Path personal = scratch.dirs().home().resolve(".claude");
    Path plugin = personal.resolve(PLUGIN);
    for (String folder :
        List.of(
            SKILLS + "notes",
            SKILLS + "signed",
            ".gemini/skills/notes",
            plugin + "/skills/notes")) {
      write(scratch.path(folder + "/SKILL.md"), TEXT);
      write(scratch.path(folder + "/add.sh"), "echo \"$1\" >>notes.txt\n");
    }
    write(scratch.path(COMMAND), TEXT);
    write(plugin.resolve(".in_use/1"), "{}");
    write(
        personal.resolve("plugins/installed_plugins.json"),
        "{\"plugins\": {\"kit@market\": [{\"installPath\": \"cache/market/kit/1\"}]}}");
    elsewhere(scratch, "keygen", "author");
    elsewhere(scratch, "sign", SKILLS + "signed", "--key", "author.key");
    elsewhere(scratch, "trust", "--key", "author.pub");
    elsewhere(scratch, "pin", SKILLS + "notes", SKILLS + "signed", COMMAND, plugin.toString());
    callAll(scratch);
    StoreFile.of(scratch.dirs())
        .update(store ->
            store
                .withoutPin(Skill.read(scratch.path(SKILLS + "notes")).digest())
                .withOwnPath(scratch.path(COMMAND), scratch.dirs()));
    callAll(scratch);
  }

  private static void write(Path file, String text) {
    AtomicFile.write(file, text.getBytes(UTF_8));
  }

  // Every class in a cache slows each start, and a load seldom scans or checks a signature.
  private static void elsewhere(Terminal scratch, String name, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(Launch.current().javaCommand(name));
    command.addAll(List.of(arguments));
    var other =
        new ProcessBuilder(command)
            .directory(scratch.workingFolder().toFile())
            .redirectErrorStream(true);
    other.environment().clear();
    other.environment().putAll(scratch.environment());
    try (InputStream printed = other.start().getInputStream()) {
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
