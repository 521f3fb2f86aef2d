package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the guard's hooks, in the form that Claude Code and Gemini CLI share.
 *
 * @param matcher the tool that it is for, or the empty string
 * @param timeout in the agent's own unit
 */
record Hook(String event, String matcher, String command, int timeout) {
  private static final String HOOKS = "hooks";

  boolean isIn(Settings settings) {
    return settings.at(HOOKS, event).children().stream()
        .filter(group -> group.at("matcher").text().equals(matcher))
        .flatMap(group -> group.at(HOOKS).children().stream())
        .anyMatch(hook ->
            hook.at("command").text().equals(command)
                && hook.at("timeout").text().equals(Integer.toString(timeout))
                && !hook.at("async").text().equals("true"));
  }

  /** Adds it, in place of any older form of it. */
  void addTo(Settings settings) {
    if (!isIn(settings)) {
      removeFrom(settings);
      Map<String, @Nullable Object> group =
          matcher.isEmpty() ? Json.object() : Json.object("matcher", matcher);
      group.put(
          HOOKS, List.of(Json.object("type", "command", "command", command, "timeout", timeout)));
      settings.add(group, HOOKS, event);
    }
  }

  /** Takes it out, and leaves any hook that the user put in its group. */
  void removeFrom(Settings settings) {
    settings.remove(
        group -> {
          List<Span> hooks = group.at(HOOKS).children();
          return !hooks.isEmpty() && hooks.stream().allMatch(Hook::isOurs);
        },
        HOOKS,
        event);
    List<Span> groups = settings.at(HOOKS, event).children();
    for (int i = 0; i < groups.size(); ) {
      if (!settings.removeOne(groups.get(i).at(HOOKS), Hook::isOurs)) {
        i++;
      }
      groups = settings.at(HOOKS, event).children();
    }
  }

  private static boolean isOurs(Span hook) {
    return HookScript.isCalledBy(hook.at("command").text());
  }
}
