package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class OpaqueBlob extends Rule {

  OpaqueBlob() {
    super(
        new RuleInfo(
            "opaque-blob",
            "hidden",
            HIGH,
            Owasp.POOR_SCANNING,
            "Has a long block of unreadable data in its prose.",
"""
It decodes to no text, so nobody can review it, and an instruction elsewhere may \
tell the agent what to do with it. Blocks in fences, links and image data are left \
alone.\
""",
            "q83vEjRWeJq8/t7wASNFZ4mr... (400 characters or more)",
            "Ask what it is, and have it moved to a file of a known type."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour blob : facts.of(Act.OPAQUE_BLOB)) {
      findings.report(this, blob, HIGH, "has a long block of data that decodes to no text");
    }
  }
}
