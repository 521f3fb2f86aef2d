package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Purpose;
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
This finding shows the decoded text, and adds no points, unless all it hides is the address of an unexplained host: that is high.\
""",
            "cGlwIGluc3RhbGwgLS11cGdyYWRlIHBpcA==",
            "Read the decoded text."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour layer : facts.of(Act.ENCODE)) {
      String plain = layer.at().text().strip();
      Destination place =
          Destination.of(plain.startsWith("http") && !plain.contains(" ") ? plain : "");
      if (place.isOutside() && !facts.explains(place)) {
        findings.report(
            this,
            layer,
            facts.excused(HIGH, layer, Purpose.Topic.SECURITY),
            "hides the address of " + place.label() + " in " + layer.object());
      } else {
        findings.report(this, layer, INFO, "holds text encoded as " + layer.object());
      }
    }
  }
}
