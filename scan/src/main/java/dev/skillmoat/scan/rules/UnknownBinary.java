package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class UnknownBinary extends Rule {

  UnknownBinary() {
    super(
        new RuleInfo(
            "unknown-binary",
            "files",
            MEDIUM,
            Owasp.POOR_SCANNING,
            "Ships a binary file of no known kind.",
            "Only its strings can be read. Images, fonts and documents are known kinds.",
            "assets/model.bin",
            "Say what it is and how it was made."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_UNKNOWN)) {
      findings.report(this, file, MEDIUM, "is " + file.object());
    }
  }
}
