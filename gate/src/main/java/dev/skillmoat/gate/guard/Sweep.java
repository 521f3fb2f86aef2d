package dev.skillmoat.gate.guard;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.AtOnce;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** At an agent's start, takes what is revoked or blocked out of its sight, and tells the user. */
final class Sweep {
  private final Gate gate;
  private final Session session;
  private final Agent agent;
  private final DecisionLog.Writer log;
  private final List<String> notes = new ArrayList<>();
  private final Set<String> waiting = new HashSet<>();
  private boolean moved;

  Sweep(Gate gate, Session session, Agent agent, DecisionLog.Writer log) {
    this.gate = gate;
    this.session = session;
    this.agent = agent;
    this.log = log;
  }

  Answer answer() {
    Set<Path> seen = new HashSet<>();
    List<Loadable> inventory = new ArrayList<>(session.inventory(agent));
    inventory.removeIf(loadable -> !seen.add(loadable.path()));
    List<Supplier<Optional<Decision>>> refusals = AtOnce.map(inventory, this::refusal);
    for (int i = 0; i < inventory.size(); i++) {
      Loadable loadable = inventory.get(i);
      // It may have been moved by now, under another of its paths or by another agent's start.
      if (Files.exists(loadable.path(), NOFOLLOW_LINKS)) {
        try {
          refusals.get(i).get().ifPresent(decision -> act(loadable, decision));
        } catch (SkillmoatException e) {
          fail(loadable, e.getMessage());
        } catch (RuntimeException | VirtualMachineError e) {
          fail(loadable, loadable.path() + ": " + e);
        }
      }
    }
    if (moved) {
      notes.add("Nothing was deleted: 'skillmoat guard restore NAME' brings a skill back.");
    }
    if (!waiting.isEmpty()) {
      notes.add(
          "Skillmoat will refuse "
              + Text.count(waiting.size(), "skill")
              + " that you have not approved. To review, run 'skillmoat pin' in a terminal.");
    }
    return tell();
  }

  private Optional<Decision> refusal(Loadable loadable) {
    Decision decision = gate.decide(Leftovers.readClean(loadable.path()), loadable.path());
    return decision.loads() ? Optional.empty() : Optional.of(decision);
  }

  private void act(Loadable loadable, Decision decision) {
    if (decision.standing() == Standing.BLOCKED && decision.scanFailed()) {
      // Nothing was found in it, so it is refused where it is.
      fail(loadable, loadable.path() + " is " + decision.reason());
    } else if (decision.standing() == Standing.REVOKED || decision.standing() == Standing.BLOCKED) {
      moved |= remove(loadable, decision);
    } else {
      waiting.add(decision.skill().digest());
    }
  }

  private void fail(Loadable loadable, String cause) {
    log.add("fail", loadable.name(), cause);
    notes.add("Skillmoat could not finish a check: " + cause);
  }

  private boolean remove(Loadable loadable, Decision decision) {
    String what = loadable.path() + " (" + decision.reason() + ")";
    String obstacle = obstacle(loadable);
    if (obstacle.isEmpty()) {
      new Quarantine(session.dirs()).take(loadable, decision);
      log.add("quarantine", loadable.name(), loadable.path(), decision);
      notes.add("Skillmoat moved " + what + " to its quarantine.");
      return true;
    }
    log.add("warn", loadable.name(), loadable.path(), decision);
    notes.add("Skillmoat refuses " + what + ", but left it in place, since " + obstacle);
    return false;
  }

  private String obstacle(Loadable loadable) {
    if (loadable.kind() == Loadable.Kind.PLUGIN) {
      return "the agent manages it. Its hooks and servers still run: uninstall the plugin "
          + loadable.name()
          + ".";
    }
    String heard = " The model still sees its description: remove it yourself.";
    if (loadable.path().endsWith(".gemini/skills") || loadable.path().endsWith(".agents/skills")) {
      return "it holds other skills." + heard;
    }
    return GitIndex.mayTrack(loadable.path()) ? "git tracks it." + heard : "";
  }

  private Answer tell() {
    if (notes.isEmpty()) {
      return Answer.SILENT;
    }
    Answer answer = Answer.notice(String.join("\n", notes.stream().map(Text::printable).toList()));
    if (moved && agent == Agent.CLAUDE_CODE) {
      answer
          .json()
          .put(
              "hookSpecificOutput",
              Json.object("hookEventName", "SessionStart", "reloadSkills", true));
    }
    return answer;
  }
}
