package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;

final class Typosquat extends Rule {

  Typosquat() {
    super(
        new RuleInfo(
            "typosquat",
            "supply-chain",
            HIGH,
            Owasp.SUPPLY_CHAIN,
            "Installs, or is named, one slip from a popular package or skill.",
            "One letter added, dropped, changed or swapped is enough to pass for the real thing.",
            "pip install reqeusts",
            "Check the spelling against the project that you meant."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    List<Behaviour> uses = new ArrayList<>(facts.of(Act.INSTALL));
    uses.addAll(facts.of(Act.IMPORT));
    for (Behaviour install : uses) {
      String name = install.object().substring(install.object().indexOf(':') + 1);
      Names popular =
          install.object().startsWith("pypi:")
              ? PopularNames.PYPI
              : install.object().startsWith("npm:") ? PopularNames.NPM : Names.NONE;
      String imitated = PopularNames.imitated(name, popular);
      if (imitated != null) {
        findings.report(
            this, install, HIGH, "uses the package " + name + ", one slip from " + imitated);
      }
    }
    for (Behaviour naming : facts.of(Act.NAME_ITSELF)) {
      String imitated = PopularNames.imitatedBySkill(naming.object());
      if (imitated != null) {
        findings.report(this, naming, HIGH, "is named one slip from " + imitated);
      }
    }
  }
}
