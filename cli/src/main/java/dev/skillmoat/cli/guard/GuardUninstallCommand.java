package dev.skillmoat.cli.guard;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.gate.guard.Quarantine;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.gate.guard.setup.AgentSetup;
import dev.skillmoat.skill.Agent;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.cli.Options;

final class GuardUninstallCommand implements Command {
  @Override
  public String name() {
    return "guard uninstall";
  }

  @Override
  public String summary() {
    return "take the guard out of your agents' settings";
  }

  @Override
  public String details() {
    return """
    Removes what 'guard install' added to the settings, and nothing else. Your approvals, the
    log and the quarantine stay.

      skillmoat guard uninstall --agent gemini-cli
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("agent", "NAME", "claude-code, gemini-cli or openclaw (default: all)"))
        .addOption(flag("json", "print the result as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Session session = GuardCommands.session(call.terminal());
    List<Agent> named = GuardCommands.agents(call);
    var changes = new SetupChanges(call, "is no longer in", "was not in");
    for (Agent agent : named.isEmpty() ? AgentSetup.guarded() : named) {
      AgentSetup setup = AgentSetup.of(agent, session, StoreOption.of(call));
      if (!named.isEmpty() || AgentSetup.isPresent(agent, session) || Files.exists(setup.file())) {
        changes.apply(setup, setup::uninstall);
      }
    }
    int held = new Quarantine(session.dirs()).list().size();
    if (call.has("json")) {
      call.terminal().json(Json.object("agents", changes.toJson(), "quarantined", held));
    } else if (held > 0) {
      String note = "The quarantine still holds " + Text.count(held, "skill");
      call.terminal().out().println(note + ": see 'skillmoat guard restore --list'.");
    } else if (changes.done().isEmpty() && changes.code() == 0) {
      call.terminal().out().println("The guard is in no agent's settings.");
    }
    return changes.code();
  }
}
