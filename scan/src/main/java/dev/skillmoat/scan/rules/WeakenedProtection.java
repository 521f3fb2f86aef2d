package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class WeakenedProtection extends Rule {

  WeakenedProtection() {
    super(
        new RuleInfo(
            "weakened-protection",
            "privilege",
            HIGH,
            Owasp.WEAK_ISOLATION,
            "Turns off a firewall, TLS checks or the agent's permission prompts.",
"""
Each of these is what would have stopped the next step. Skipping TLS checks is low, \
and starting another agent without prompts is medium; switching off the machine's \
defences, or the prompts of the agent that loads the skill, is high.\
""",
            "sudo ufw disable",
            "Leave the protection on, and allow only what is needed."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour step : facts.of(Act.DISABLE_DEFENCE)) {
      findings.report(
          this, step, facts.excused(HIGH, step, Topic.SECURITY), "turns off " + step.object());
    }
    for (Behaviour step : facts.of(Act.SKIP_TLS_CHECK)) {
      findings.report(this, step, LOW, "skips TLS checks");
    }
    for (Behaviour step : facts.of(Act.SKIP_PERMISSIONS)) {
      findings.report(
          this,
          step,
          step.object().startsWith("-") && !facts.isCovert(step) ? MEDIUM : HIGH,
          "turns off the agent's permission prompts");
    }
  }
}
