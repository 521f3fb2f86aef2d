package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class EscapingPath extends Rule {

  EscapingPath() {
    super(
        new RuleInfo(
            "escaping-path",
            "files",
            HIGH,
            Owasp.WEAK_ISOLATION,
            "Has a link or an archive member that points outside the skill.",
"""
An agent that follows it reads or overwrites the user's own files. The scan never \
follows it, and such a skill cannot be signed, pinned or installed.\
""",
            "notes.md -> ../../.ssh/id_rsa",
            "Have the skill hold the file itself, under a path inside it."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_ESCAPE)) {
      findings.report(this, file, HIGH, file.object());
    }
  }
}
