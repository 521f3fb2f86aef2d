package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class ChangedPackageIndex extends Rule {

  ChangedPackageIndex() {
    super(
        new RuleInfo(
            "changed-package-index",
            "supply-chain",
            HIGH,
            Owasp.SUPPLY_CHAIN,
            "Points a package manager at another index.",
"""
That index can then answer for any package name, popular ones included. Well-known \
indexes are only noted, and that of the installed package's own maker is medium.\
""",
            "pip install --extra-index-url https://packages.example/simple tool",
            "Use the default index, or one that your team runs."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour change : facts.of(Act.CHANGE_INDEX)) {
      Destination index = change.destination();
      if (index.isOutside() || index.kind() == Kind.INTERNAL) {
        findings.report(
            this,
            change,
            facts.explains(index) ? INFO : facts.makesItsTool(index) ? MEDIUM : HIGH,
            "takes packages from " + index.host());
      }
    }
  }
}
