package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;
import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Launch;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.gate.guard.Approvals;
import dev.skillmoat.gate.guard.Waiting;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.gate.guard.setup.AgentSetup;
import dev.skillmoat.gate.guard.setup.HookScript;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.util.List;
import org.apache.commons.cli.Options;

final class GuardInstallCommand implements Command {
  @Override
  public String name() {
    return "guard install";
  }

  @Override
  public String summary() {
    return "have your agents check each skill before they load it";
  }

  @Override
  public String details() {
    return """
    Adds the guard's hooks, and rules that keep the agent from approving skills itself, to your
    own settings of Claude Code, Gemini CLI and OpenClaw. All else in them stays as it is. Then
    it goes through the skills that you already have, and asks which to approve.

    Run it again after you move this checkout or change the JDK.

      skillmoat guard install
      skillmoat guard install --agent claude-code --yes
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(
            option("agent", "NAME", "claude-code, gemini-cli or openclaw (default: all found)"))
        .addOption(flag("yes", "ask nothing, and approve your personal skills that scan SAFE"))
        .addOption(flag("json", "ask nothing, and print the result as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Terminal terminal = call.terminal();
    Session session = GuardCommands.session(terminal);
    StoreFile store = StoreOption.of(call);
    List<Agent> agents = agents(call, session);
    List<AgentSetup> setups =
        agents.stream().map(agent -> AgentSetup.of(agent, session, store)).toList();
    // With a store that cannot be read, the hooks would refuse everything.
    var approvals = new Approvals(session, store);
    new HookScript(session.dirs()).write(Launch.current().javaCommand("guard"), store);
    var changes = new SetupChanges(call, "is now in", "was already in");
    setups.forEach(setup -> changes.apply(setup, setup::install));
    List<AgentSetup> guarded = changes.done();
    for (AgentSetup setup : guarded) {
      setup
          .switchedOff()
          .ifPresent(setting ->
              terminal.err().println(printable("warning: " + setting + " switches the guard off")));
    }
    var review = new Review(call, approvals);
    List<Waiting> waiting =
        review.find(approvals.loadedBy(guarded.stream().map(AgentSetup::agent).toList()));
    if (call.has("yes")) {
      waiting = review.approveUnseen(waiting, approvals::isPersonal);
    }
    if (call.has("json")) {
      terminal.json(
          Json.object(
              "agents",
              changes.toJson(),
              "waiting",
              waiting.stream().map(Waiting::toJson).toList()));
    } else if (!guarded.isEmpty()) {
      review.list(
          !call.has("yes") && terminal.interactive().get() ? review.walk(waiting) : waiting);
      terminal
          .out()
          .println("\nThe guard is on from each agent's next start. 'skillmoat doctor' tests it.");
    }
    return changes.code();
  }

  private static List<Agent> agents(Invocation call, Session session) {
    List<Agent> named = GuardCommands.agents(call);
    List<Agent> found =
        AgentSetup.guarded().stream()
            .filter(agent -> AgentSetup.isPresent(agent, session))
            .toList();
    // On a new machine the guard may well come before the agent.
    return !named.isEmpty() ? named : found.isEmpty() ? List.of(Agent.CLAUDE_CODE) : found;
  }
}
