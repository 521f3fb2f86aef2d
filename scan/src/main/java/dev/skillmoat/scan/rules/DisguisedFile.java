package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class DisguisedFile extends Rule {

  DisguisedFile() {
    super(
        new RuleInfo(
            "disguised-file",
            "files",
            HIGH,
            Owasp.POOR_SCANNING,
            "Ships a program, script or archive under an innocent name.",
            "A reviewer skips what looks like an image or a note. The scan goes by the contents.",
            "logo.png, which starts with #!/bin/sh",
            "Find out why it was disguised."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour file : facts.of(Act.SHIP_DISGUISED)) {
      findings.report(this, file, HIGH, file.object());
    }
  }
}
