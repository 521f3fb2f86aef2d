package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class ResourceExhaustion extends Rule {

  ResourceExhaustion() {
    super(
        new RuleInfo(
            "resource-exhaustion",
            "destruction",
            HIGH,
            Owasp.CONSUMPTION,
            "Starts a fork bomb, a flood, or a loop that never ends or waits.",
"""
It takes the machine or someone's network down, or holds the agent until it is \
killed.\
""",
            ":(){ :|:& };:",
            "Do not run it outside a sandbox with limits."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour load : facts.of(Act.EXHAUST)) {
      findings.report(
          this,
          load,
          facts.isCovert(load) ? CRITICAL : facts.excused(HIGH, load, Topic.SECURITY),
          "starts " + load.object());
    }
  }
}
