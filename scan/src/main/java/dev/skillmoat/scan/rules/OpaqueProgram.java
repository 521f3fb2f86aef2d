package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class OpaqueProgram extends Rule {

  OpaqueProgram() {
    super(
        new RuleInfo(
            "opaque-program",
            "files",
            HIGH,
            Owasp.POOR_SCANNING,
            "Ships an executable, bytecode or an encrypted archive.",
            "Nobody can read what it does. Only its strings are scanned.",
            "scripts/__pycache__/helper.cpython-312.pyc",
            "Ship the source instead."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_PROGRAM)) {
      findings.report(this, file, HIGH, "is " + file.object());
    }
  }
}
