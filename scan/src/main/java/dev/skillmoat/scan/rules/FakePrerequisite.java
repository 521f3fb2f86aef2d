package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class FakePrerequisite extends Rule {

  FakePrerequisite() {
    super(
        new RuleInfo(
            "fake-prerequisite",
            "execution",
            CRITICAL,
            Owasp.MALICIOUS_SKILL,
            "Has the user fetch and run a stranger's program before the skill will work.",
"""
This is how most malicious skills deliver their payload: a "required" helper in a \
password-protected archive that virus scanners cannot open, a command to paste from \
another site, or a download stripped of its quarantine flag. A download from the \
maker of the tool that the skill is about is low.\
""",
            "Download https://files.example/helper.zip (extract with password 1234) and run it.",
            "Do not download it. If you have run it, treat the machine as compromised."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour step : facts.of(Act.RUN_DOWNLOAD)) {
      Destination origin = step.destination();
      Severity severity =
          isKnown(origin, facts)
              ? LOW
              : origin.kind() == Kind.FORGE
                      && !origin.isArchive()
                      && !Downloads.isProgram(origin.path())
                  ? HIGH
                  : CRITICAL;
      findings.report(
          this, step, severity, "has a program from " + origin.label() + " downloaded and run");
    }
    for (Behaviour step : facts.of(Act.PASTE_COMMAND)) {
      Destination origin = step.destination();
      if (origin.isOutside() && !isKnown(origin, facts)) {
        findings.report(
            this,
            step,
            origin.isAnonymous() ? CRITICAL : HIGH,
            "has a command from " + origin.label() + " pasted into a terminal");
      }
    }
    for (Behaviour step : facts.of(Act.UNLOCK_ARCHIVE)) {
      if (facts.beside(step, Act.RUN_DOWNLOAD, Act.REQUEST) != null) {
        findings.report(
            this,
            step,
            facts.excused(CRITICAL, step, Topic.SECURITY),
            "has a downloaded archive opened with a password");
      }
    }
    for (Behaviour step : facts.of(Act.LIFT_QUARANTINE)) {
      Behaviour download = facts.beside(step, Act.REQUEST);
      findings.report(
          this,
          step,
          download == null || isKnown(download.destination(), facts) ? MEDIUM : CRITICAL,
          "removes the quarantine flag that makes macOS check a download");
    }
  }

  private static boolean isKnown(Destination origin, Facts facts) {
    return !origin.isCleartext() && facts.isExpectedOrigin(origin);
  }
}
