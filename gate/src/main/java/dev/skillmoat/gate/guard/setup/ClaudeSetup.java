package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.Json;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.lookup.ClaudeFolders;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Three hooks and the deny rules, in the user's {@code settings.json}. */
record ClaudeSetup(Session session, StoreFile store) implements AgentSetup {
  @Override
  public Agent agent() {
    return Agent.CLAUDE_CODE;
  }

  @Override
  public Path file() {
    return session.settingsFolder(agent()).resolve("settings.json");
  }

  @Override
  public boolean install() {
    var settings = new Settings(file());
    hooks().forEach(hook -> hook.addTo(settings));
    for (String rule : rules()) {
      if (!settings.at("permissions", "deny").holds(rule)) {
        settings.add(rule, "permissions", "deny");
      }
    }
    return settings.save();
  }

  @Override
  public boolean uninstall() {
    var settings = new Settings(file());
    List<String> rules = rules();
    settings.remove(rule -> rules.contains(rule.text()), "permissions", "deny");
    hooks().forEach(hook -> hook.removeFrom(settings));
    return settings.save();
  }

  @Override
  public List<String> missing() {
    var settings = new Settings(file());
    List<String> faults = new ArrayList<>(Hook.missing(hooks(), settings));
    if (!rules().stream().allMatch(settings.at("permissions", "deny")::holds)) {
      faults.add("deny rules are missing");
    }
    return faults;
  }

  @Override
  public Optional<String> switchedOff() {
    Path managed = ClaudeFolders.organisation().resolve("managed-settings.json");
    Path project = session.folder().resolve(".claude");
    List<Path> byRank =
        List.of(
            managed,
            project.resolve("settings.local.json"),
            project.resolve("settings.json"),
            file());
    if (new Settings(managed).at("allowManagedHooksOnly").text().equals("true")) {
      return Optional.of("allowManagedHooksOnly in " + managed);
    }
    for (Path file : byRank) {
      Span setting = new Settings(file).at("disableAllHooks");
      if (setting.isPresent()) {
        return setting.text().equals("true")
            ? Optional.of("disableAllHooks in " + file)
            : Optional.empty();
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
        "PreToolUse",
        "cwd",
        project,
        "tool_name",
        "Skill",
        "tool_input",
        Json.object("skill", skill.getFileName()));
  }

  private String line() {
    return new HookScript(session.dirs()).command(agent());
  }

  private List<Hook> hooks() {
    return List.of(
        new Hook("PreToolUse", "Skill", line(), Guard.HOOK_SECONDS),
        new Hook("UserPromptExpansion", "", line(), Guard.HOOK_SECONDS),
        new Hook("SessionStart", "", line(), Guard.HOOK_SECONDS));
  }

  // An Edit rule covers every tool that writes. In it, an absolute path starts with two slashes.
  private List<String> rules() {
    List<String> rules = new ArrayList<>();
    OffLimits.COMMANDS.forEach(command -> rules.add("Bash(*" + command + "*)"));
    OffLimits.folders(session.dirs()).forEach(folder -> rules.add("Edit(/" + folder + "/**)"));
    OffLimits.files(session.dirs(), store).forEach(file -> rules.add("Edit(/" + file + ")"));
    return rules;
  }
}
