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
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two hooks in the user's {@code settings.json}, and a policy file of deny rules beside it. */
record GeminiSetup(Session session, StoreFile store) implements AgentSetup {
  @Override
  public Agent agent() {
    return Agent.GEMINI_CLI;
  }

  @Override
  public Path file() {
    return session.settingsFolder(agent()).resolve("settings.json");
  }

  @Override
  public boolean install() {
    var settings = new Settings(file());
    hooks().forEach(hook -> hook.addTo(settings));
    boolean stale = !hasPolicy();
    if (stale) {
      AtomicFile.write(policyFile(), policy().getBytes(UTF_8));
    }
    return settings.save() || stale;
  }

  @Override
  public boolean uninstall() {
    var settings = new Settings(file());
    hooks().forEach(hook -> hook.removeFrom(settings));
    boolean hadPolicy = Files.exists(policyFile());
    Trees.delete(policyFile());
    return settings.save() || hadPolicy;
  }

  @Override
  public List<String> missing() {
    List<String> faults = new ArrayList<>(Hook.missing(hooks(), new Settings(file())));
    if (!hasPolicy()) {
      faults.add("deny rules are missing");
    }
    return faults;
  }

  @Override
  public Optional<String> switchedOff() {
    for (Path file : List.of(session.folder().resolve(".gemini/settings.json"), file())) {
      Span switches = new Settings(file).at("hooksConfig");
      if (switches.at("enabled").text().equals("false") || switches.at("disabled").holds(line())) {
        return Optional.of("hooksConfig in " + file);
      }
    }
    return Optional.empty();
  }

  @Override
  public List<String> command() {
    return List.of("/bin/sh", "-c", line());
  }

  @Override
  public Map<String, @Nullable Object> callFor(Path project, Path skill) {
    return Json.object(
        "hook_event_name",
        "BeforeTool",
        "cwd",
        project,
        "tool_name",
        "activate_skill",
        "tool_input",
        Json.object("name", skill.getFileName()));
  }

  private String line() {
    return new HookScript(session.dirs()).command(agent());
  }

  private List<Hook> hooks() {
    int millis = Guard.HOOK_SECONDS * 1000;
    return List.of(
        new Hook("BeforeTool", "activate_skill", line(), millis),
        new Hook("SessionStart", "", line(), millis));
  }

  private Path policyFile() {
    return file().resolveSibling("policies").resolve("skillmoat.toml");
  }

  private boolean hasPolicy() {
    try {
      return Files.readString(policyFile()).equals(policy());
    } catch (IOException missing) {
      return false;
    }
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
