package dev.skillmoat.gate.run;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.guard.Leftovers;
import dev.skillmoat.sandbox.Caller;
import dev.skillmoat.sandbox.Grants;
import dev.skillmoat.sandbox.Outcome;
import dev.skillmoat.sandbox.ResourceLimits;
import dev.skillmoat.sandbox.Sandbox;
import dev.skillmoat.sandbox.SandboxPolicy;
import dev.skillmoat.sandbox.Streams;
import dev.skillmoat.sandbox.Tier;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** A skill that has been read and judged, on its way to the sandbox. */
public final class ScriptRun {
  private final Decision decision;
  private final Path folder;
  private final Caller caller;

  public ScriptRun(Gate gate, Path folder, Caller caller) {
    this.decision = gate.decide(Leftovers.withoutBytecode(Skill.read(folder)), folder);
    this.caller = caller;
    try {
      this.folder = folder.toRealPath();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + folder, e);
    }
  }

  public Decision decision() {
    return decision;
  }

  /**
   * The policy for a command. Throws if the decision gives the skill no sandbox.
   *
   * @param command empty for the skill's {@code run.py} or {@code run.sh}
   * @param limits the user's changes to the tier's limits
   */
  public SandboxPolicy policy(
      List<String> command, Grants grants, UnaryOperator<ResourceLimits> limits) {
    Tier tier =
        decision.tier().orElseThrow(() -> new SkillmoatException(decision.standing().forAgent()));
    List<String> line = new ScriptCommand(decision.skill(), folder, caller.folder()).of(command);
    return SandboxPolicy.of(tier, folder, line, caller, grants, limits.apply(tier.limits()));
  }

  public Outcome start(SandboxPolicy policy, Streams streams, boolean trace) {
    return Sandbox.find(caller).run(decision.skill(), policy, streams, trace);
  }
}
