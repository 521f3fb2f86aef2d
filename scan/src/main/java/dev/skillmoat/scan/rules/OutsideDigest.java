package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class OutsideDigest extends Rule {

  OutsideDigest() {
    super(
        new RuleInfo(
            "outside-digest",
            "files",
            HIGH,
            Owasp.POOR_SCANNING,
            "Points the agent at a file that no signature covers.",
"""
`.DS_Store`, `Thumbs.db`, the `.git` folder and the signature files are outside the \
digest, so they can change while the skill still verifies.\
""",
            "Run: sh .DS_Store",
            "Move what the skill needs into an ordinary file."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour pointer : facts.of(Act.POINT_OUTSIDE_DIGEST)) {
      findings.report(
          this, pointer, HIGH, "uses " + pointer.object() + ", which is outside the digest");
    }
  }
}
