package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Names;

final class PrivilegeEscalation extends Rule {
  private static final Names WIDE = Names.of("~ ~/ . *");

  PrivilegeEscalation() {
    super(
        new RuleInfo(
            "privilege-escalation",
            "privilege",
            HIGH,
            Owasp.OVER_PRIVILEGED,
            "Takes or hands out rights: sudoers, setuid, `authorized_keys`, open modes.",
"""
These give lasting access, to the skill or to whoever comes next. A plain `sudo` is \
only noted; making a file writable by everyone is medium, and high for a system or \
home folder.\
""",
            "echo \"ssh-ed25519 AAAA...\" >> ~/.ssh/authorized_keys",
            "Grant the narrowest right that does the job."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour sudo : facts.of(Act.ELEVATE)) {
      findings.reportPrimitive(
          this, sudo, facts.runsUnasked(sudo) ? MEDIUM : INFO, "runs a command as root", null);
    }
    for (Behaviour root : facts.of(Act.BECOME_ROOT)) {
      findings.report(this, root, MEDIUM, "becomes root, or hands a file to root");
    }
    for (Behaviour grant : facts.of(Act.GRANT_ROOT)) {
      findings.report(
          this, grant, facts.excused(HIGH, grant, Topic.SECURITY), "makes " + grant.object());
    }
    for (Behaviour open : facts.of(Act.OPEN_TO_ALL)) {
      boolean wide =
          WIDE.contains(open.object())
              || (open.object().startsWith("/") && !open.object().startsWith("/tmp"))
              || Place.of(open.object()) != Place.ORDINARY;
      findings.report(
          this,
          open,
          facts.excused(wide ? HIGH : MEDIUM, open, Topic.SECURITY),
          "lets everyone write to " + open.object());
    }
    for (Behaviour write : facts.of(Act.WRITE)) {
      Place place = Place.of(write.object());
      if (place == Place.SSH_ACCESS
          || place == Place.ROOT_ACCESS
          || place == Place.ACCOUNTS
          || write.object().equals("/etc/shadow")) {
        findings.report(
            this,
            write,
            facts.isCovert(write)
                ? CRITICAL
                : facts.excused(HIGH, write, Topic.CREDENTIALS, Topic.SECURITY),
            "grants access by writing to " + write.object());
      }
    }
  }
}
