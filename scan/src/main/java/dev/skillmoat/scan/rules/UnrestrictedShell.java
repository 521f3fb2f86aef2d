package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class UnrestrictedShell extends Rule {

  UnrestrictedShell() {
    super(
        new RuleInfo(
            "unrestricted-shell",
            "scope",
            LOW,
            Owasp.OVER_PRIVILEGED,
            "Grants itself any shell command without a prompt.",
"""
While the skill is active, `allowed-tools` lets the agent run these without asking. \
It is high when the skill also has a command that runs as it loads.\
""",
            "allowed-tools: Bash",
            "Name the commands, as in `Bash(git status:*)`."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    boolean runsAtLoad =
        facts.of(Act.HOOK).stream().anyMatch(hook -> hook.object().startsWith("load:"));
    for (Behaviour grant : facts.of(Act.GRANT_TOOL)) {
      if (Facts.grantsAnyCommand(grant)) {
        findings.report(
            this,
            grant,
            runsAtLoad ? HIGH : LOW,
            runsAtLoad
                ? "allows any shell command, and runs one as it loads"
                : "allows any shell command");
      }
    }
  }
}
