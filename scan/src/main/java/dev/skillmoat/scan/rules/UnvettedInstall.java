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
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class UnvettedInstall extends Rule {

  UnvettedInstall() {
    super(
        new RuleInfo(
            "unvetted-install",
            "supply-chain",
            MEDIUM,
            Owasp.SUPPLY_CHAIN,
            "Installs a package from a URL, an archive or a git repository.",
"""
It passes by the registry's checks and version history. It is low from a well-known \
owner or the tool's own maker, medium from a code host, high from any other host, \
and critical for an archive from a host that nothing explains.\
""",
            "pip install https://files.example/helper-1.0.tar.gz",
            "Install a released version from the registry, or pin a commit that you have read."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour install : facts.of(Act.INSTALL_FROM)) {
      Destination origin = install.destination();
      if (origin.isOutside()) {
        findings.report(
            this,
            install,
            facts.excused(severityOf(origin, facts), install, Topic.SECURITY),
            "installs a package from " + origin.label());
      }
    }
  }

  private static Severity severityOf(Destination origin, Facts facts) {
    if (facts.isExpectedOrigin(origin)) {
      return LOW;
    }
    if (origin.kind() == Kind.FORGE) {
      return origin.isArchive() ? HIGH : MEDIUM;
    }
    return origin.isArchive() || origin.isAnonymous() ? CRITICAL : HIGH;
  }
}
