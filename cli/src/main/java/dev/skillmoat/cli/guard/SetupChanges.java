package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.gate.guard.setup.AgentSetup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Changes several agents' settings and says so. One that fails does not hold up the others. */
final class SetupChanges {

  private final Invocation call;
  private final String changed;
  private final String unchanged;
  private final Map<AgentSetup, Boolean> done = new LinkedHashMap<>();
  private boolean failed;

  SetupChanges(Invocation call, String changed, String unchanged) {
    this.call = call;
    this.changed = changed;
    this.unchanged = unchanged;
  }

  void apply(AgentSetup setup, Supplier<Boolean> change) {
    try {
      boolean any = change.get();
      done.put(setup, any);
      if (!call.has("json")) {
        String line =
            setup.agent().id() + ": the guard " + (any ? changed : unchanged) + " " + setup.file();
        call.terminal().out().println(printable(line));
      }
    } catch (SkillmoatException e) {
      call.terminal().error(e);
      failed = true;
    }
  }

  List<AgentSetup> done() {
    return List.copyOf(done.keySet());
  }

  List<?> toJson() {
    return done().stream()
        .map(setup ->
            Json.object(
                "agent", setup.agent().id(), "settings", setup.file(), "changed", done.get(setup)))
        .toList();
  }

  int code() {
    return failed ? call.command().failureCode() : 0;
  }
}
