package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.INFO;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class EncodedText extends Rule {

  EncodedText() {
    super(
        new RuleInfo(
            "encoded-text",
            "hidden",
            INFO,
            Owasp.POOR_SCANNING,
            "Holds text in an encoding such as base64, hex or character codes.",
"""
The scan decodes it, up to eight layers deep, and every rule judges what comes out. \
This finding shows the decoded text, and adds no points itself.\
""",
            "cGlwIGluc3RhbGwgLS11cGdyYWRlIHBpcA==",
            "Read the decoded text."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour layer : facts.of(Act.ENCODE)) {
      findings.report(this, layer, INFO, "holds text encoded as " + layer.object());
    }
  }
}
