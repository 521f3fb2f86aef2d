package dev.skillmoat.gate.guard.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two hooks in the user's {@code settings.json}, and a policy file of deny rules beside it. */
final class GeminiSetup extends HookSetup {
  GeminiSetup(Session session, StoreFile store) {
    super(Agent.GEMINI_CLI, session, store, Guard.HOOK_SECONDS * 1000, List.of("SessionStart"));
  }

  @Override
  Settings read(Path file) {
    return new Settings(file);
  }

  @Override
  boolean hasRules(Settings settings) {
    try {
      return Files.readString(policyFile()).equals(policy());
    } catch (IOException missing) {
      return false;
    }
  }

  @Override
  void addRules(Settings settings) {
    AtomicFile.write(policyFile(), policy().getBytes(UTF_8));
  }

  @Override
  boolean removeRules(Settings settings) {
    boolean hadPolicy = Files.exists(policyFile());
    Trees.delete(policyFile());
    return hadPolicy;
  }

  @Override
  public Optional<String> switchedOff() {
    for (Path file : List.of(session.folder().resolve(".gemini/settings.json"), file())) {
      Span switches = setting(file, "hooksConfig");
      if (switches.at("enabled").text().equals("false") || switches.at("disabled").holds(line)) {
        return Optional.of("hooksConfig in " + file);
      }
    }
    return Optional.empty();
  }

  private Path policyFile() {
    return file().resolveSibling("policies").resolve("skillmoat.toml");
  }

  private String policy() {
    List<String> commands =
        OffLimits.COMMANDS.stream()
            .map(command -> literal(command).replace("\\*", "[^\\x00]*"))
            .toList();
    List<String> paths = new ArrayList<>();
    OffLimits.folders(session.dirs()).forEach(folder -> paths.add(literal(folder + "/")));
    OffLimits.files(session.dirs(), store).forEach(file -> paths.add(literal(file.toString())));
    return """
    # Written by 'skillmoat guard install': only the user approves a skill.

    [[rule]]
    toolName = "run_shell_command"
    argsPattern = %s
    decision = "deny"
    priority = 999
    denyMessage = "Only the user may approve a skill. Ask them."

    [[rule]]
    toolName = ["write_file", "replace"]
    argsPattern = %s
    decision = "deny"
    priority = 999
    denyMessage = "Only the user may change what Skillmoat trusts. Ask them."
    """
        .formatted(pattern("command", commands), pattern("file_path", paths));
  }

  // Matched against the arguments as JSON, with a NUL between them. TOML reads a JSON string.
  private static String pattern(String argument, List<String> alternatives) {
    String pattern = "\"" + argument + "\":\"[^\\x00]*(?:" + String.join("|", alternatives) + ")";
    return new String(Json.compact(pattern), UTF_8);
  }

  private static String literal(String text) {
    return text.replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0");
  }
}
