package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.INFO;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class LargeFile extends Rule {

  LargeFile() {
    super(
        new RuleInfo(
            "large-file",
            "files",
            INFO,
            Owasp.POOR_SCANNING,
            "Ships a file of over 2 MiB.",
            "Nobody reviews a file of that size by eye. It is still scanned.",
            "references/dump.json, 9 MiB",
            "Check that the skill needs it."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_LARGE)) {
      findings.report(this, file, INFO, "is over 2 MiB");
    }
  }
}
