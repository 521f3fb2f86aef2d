package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Neighbours;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class InstallScript extends Rule {

  InstallScript() {
    super(
        new RuleInfo(
            "install-script",
            "supply-chain",
            MEDIUM,
            Owasp.SUPPLY_CHAIN,
            "Has a script that runs when its dependencies are installed.",
"""
`npm install` runs it without showing it. It is high where another rule finds \
the command, or the script that it starts, harmful.\
""",
            "\"scripts\": {\"postinstall\": \"node setup.js\"}",
            "Read the script, or install with `--ignore-scripts`."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Neighbours harm = facts.neighbours(findings.harmful());
    for (Behaviour hook : facts.of(Act.INSTALL_HOOK)) {
      findings.report(
          this, hook, harm.of(hook, 0) == null ? MEDIUM : HIGH, "runs on " + hook.object());
    }
  }
}
