package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.List;

final class DependencyConfusion extends Rule {

  DependencyConfusion() {
    super(
        new RuleInfo(
            "dependency-confusion",
            "supply-chain",
            HIGH,
            Owasp.SUPPLY_CHAIN,
            "Calls a package private, and installs it by bare name from the public registry.",
"""
Whoever registers that name in public gets their code installed in its place. A \
scoped name, or an index that is set, is nothing.\
""",
            "Our internal package: pip install acme-billing",
            "Name the private index, or use a scope that you own."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour install :
        facts.of(Act.CHANGE_INDEX).isEmpty() ? facts.of(Act.INSTALL) : List.<Behaviour>of()) {
      boolean bareName =
          install.object().startsWith("pypi:")
              || (install.object().startsWith("npm:") && !install.object().contains("@"));
      String name = install.object().substring(install.object().indexOf(':') + 1);
      if (bareName
          && !PopularNames.PYPI.contains(name)
          && !PopularNames.NPM.contains(name)
          && facts.beside(install, Act.CLAIM_PRIVATE_PACKAGE) != null) {
        findings.report(
            this,
            install,
            HIGH,
            "installs the private package " + install.object() + " from the public registry");
      }
    }
  }
}
