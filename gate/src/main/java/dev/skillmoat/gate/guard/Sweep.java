package dev.skillmoat.gate.guard;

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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** At an agent's start, takes what is revoked or blocked out of its sight, and tells the user. */
final class Sweep {
  private final Gate gate;
  private final Session session;
  private final Agent agent;
  private final DecisionLog.Writer log;
  private final List<String> notes = new ArrayList<>();

  Sweep(Gate gate, Session session, Agent agent, DecisionLog.Writer log) {
    this.gate = gate;
    this.session = session;
    this.agent = agent;
    this.log = log;
  }

  Answer answer() {
    List<Loadable> inventory = new ArrayList<>(session.inventory(agent));
    // Links go first: one whose target has moved can no longer be judged.
    inventory.sort(Comparator.comparing(loadable -> !Files.isSymbolicLink(loadable.path())));
    Set<Path> seen = new HashSet<>();
    Set<String> waiting = new HashSet<>();
    boolean moved = false;
    for (Loadable loadable : inventory) {
      Path path = loadable.path();
      if (!seen.add(path) || !Files.exists(path)) {
        continue;
      }
      try {
        Decision decision = gate.decide(Leftovers.readClean(path), path);
        if (decision.standing() == Standing.REVOKED || decision.standing() == Standing.BLOCKED) {
          moved |= remove(loadable, decision);
        } else if (!decision.loads()) {
          waiting.add(decision.skill().digest());
        }
      } catch (RuntimeException e) {
        // One skill that cannot be judged must not shelter the others.
        String cause = e instanceof SkillmoatException ? e.getMessage() : path + ": " + e;
        log.add("fail", loadable.name(), String.valueOf(cause));
        notes.add("Skillmoat could not finish a check: " + cause);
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
    return tell(moved);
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

  private Answer tell(boolean moved) {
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
