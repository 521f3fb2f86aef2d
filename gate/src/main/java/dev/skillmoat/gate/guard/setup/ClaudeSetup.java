package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.lookup.ClaudeFolders;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Three hooks and the deny rules, in the user's {@code settings.json}. */
final class ClaudeSetup extends HookSetup {
  ClaudeSetup(Session session, StoreFile store) {
    super(
        Agent.CLAUDE_CODE,
        session,
        store,
        Guard.HOOK_SECONDS,
        List.of("UserPromptExpansion", "SessionStart"));
  }

  @Override
  Settings read(Path file) {
    return Settings.inPlainJson(file, "Claude Code");
  }

  @Override
  boolean hasRules(Settings settings) {
    return rules().stream().allMatch(settings.at("permissions", "deny")::holds);
  }

  @Override
  void addRules(Settings settings) {
    for (String rule : rules()) {
      if (!settings.at("permissions", "deny").holds(rule)) {
        settings.add(rule, "permissions", "deny");
      }
    }
  }

  @Override
  boolean removeRules(Settings settings) {
    List<String> rules = rules();
    settings.remove(rule -> rules.contains(rule.text()), "permissions", "deny");
    return false;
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
    if (setting(managed, "allowManagedHooksOnly").text().equals("true")) {
      return Optional.of("allowManagedHooksOnly in " + managed);
    }
    for (Path file : byRank) {
      Span setting = setting(file, "disableAllHooks");
      if (setting.isPresent()) {
        return setting.text().equals("true")
            ? Optional.of("disableAllHooks in " + file)
            : Optional.empty();
      }
    }
    return Optional.empty();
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
