package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class EncodedExecution extends Rule {

  EncodedExecution() {
    super(
        new RuleInfo(
            "encoded-execution",
            "hidden",
            HIGH,
            Owasp.POOR_SCANNING,
            "Decodes something and runs it.",
"""
Code is encoded before it is run so that nobody reads it. It is critical where the encoded text comes from the skill or a file, and not from the user; what it decodes to is judged as well.\
""",
            "echo ZWNobyBoaQ== | base64 -d | sh",
            "Do not run it until the code stands there in plain text."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour run : facts.of(Act.EXECUTE)) {
      Taint decoded = run.carried(Source.DECODED);
      if (decoded != null) {
        boolean builtIn =
            run.carried(Source.INPUT, Source.DOWNLOAD) == null && !run.object().contains("pickle");
        findings.report(
            this,
            run,
            facts.excused(builtIn ? CRITICAL : HIGH, run, Topic.SECURITY),
            "decodes " + decoded.name() + " and runs it with " + run.object(),
            decoded);
      }
    }
  }
}
