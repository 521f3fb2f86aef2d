package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class DeceptiveFileName extends Rule {

  DeceptiveFileName() {
    super(
        new RuleInfo(
            "deceptive-file-name",
            "files",
            HIGH,
            Owasp.POOR_SCANNING,
            "Has a file name with control characters, or two names that collide.",
"""
Such a name shows as something else, or lets one file replace another on a different \
system, so that what was reviewed is not what runs.\
""",
            "run.sh and Run.sh in one folder",
            "Rename the file."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_BAD_NAME)) {
      findings.report(this, file, HIGH, file.object());
    }
  }
}
