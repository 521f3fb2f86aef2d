package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.guard.SkillTool;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hooks in the user's {@code settings.json}, and deny rules in a form that is the agent's own. */
abstract sealed class HookSetup implements AgentSetup permits ClaudeSetup, GeminiSetup {
  final Session session;
  final StoreFile store;

  /** What the agent's shell runs for each hook. */
  final String line;

  private final Agent agent;
  private final List<Hook> hooks = new ArrayList<>();

  /**
   * @param timeout in the agent's own unit
   * @param events those that are hooked beside the call of the skill tool
   */
  HookSetup(Agent agent, Session session, StoreFile store, int timeout, List<String> events) {
    this.agent = agent;
    this.session = session;
    this.store = store;
    this.line = new HookScript(session.dirs()).command(agent);
    var tool = SkillTool.of(agent);
    hooks.add(new Hook(tool.event(), tool.name(), line, timeout));
    events.forEach(event -> hooks.add(new Hook(event, "", line, timeout)));
  }

  /** Throws if the agent would not heed the file. */
  abstract Settings read(Path file);

  abstract boolean hasRules(Settings settings);

  abstract void addRules(Settings settings);

  /** Tells whether that changed a file other than the settings. */
  abstract boolean removeRules(Settings settings);

  /** A setting in any of the agent's files. One that it would not heed has none. */
  Span setting(Path file, String key) {
    try {
      return read(file).at(key);
    } catch (SkillmoatException ignoredByTheAgent) {
      return Span.ABSENT;
    }
  }

  @Override
  public Agent agent() {
    return agent;
  }

  @Override
  public Path file() {
    return session.settingsFolder(agent).resolve("settings.json");
  }

  @Override
  public boolean install() {
    Settings settings = read(file());
    hooks.forEach(hook -> hook.addTo(settings));
    boolean lackedRules = !hasRules(settings);
    if (lackedRules) {
      addRules(settings);
    }
    return settings.save() || lackedRules;
  }

  @Override
  public boolean uninstall() {
    var settings = new Settings(file());
    boolean changedOther = removeRules(settings);
    hooks.forEach(hook -> hook.removeFrom(settings));
    return settings.save() || changedOther;
  }

  @Override
  public List<String> missing() {
    Settings settings = read(file());
    List<String> events =
        hooks.stream().filter(hook -> !hook.isIn(settings)).map(Hook::event).toList();
    List<String> faults = new ArrayList<>();
    if (!events.isEmpty()) {
      faults.add("no hook for " + String.join(", ", events));
    }
    if (!hasRules(settings)) {
      faults.add("deny rules are missing");
    }
    return faults;
  }

  @Override
  public List<String> command() {
    return List.of("/bin/sh", "-c", line);
  }

  @Override
  public Map<String, @Nullable Object> callFor(Path project, Path skill) {
    var tool = SkillTool.of(agent);
    return Json.object(
        "hook_event_name", tool.event(),
        "cwd", project,
        "tool_name", tool.name(),
        "tool_input", Json.object(tool.argument(), skill.getFileName()));
  }
}
