package dev.skillmoat.cli.mcp;

import dev.skillmoat.audit.Aspect;
import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Issue;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** What a model is told about a skill's folder. Each call reads the policy and the store anew. */
final class FolderChecks {
  private final Terminal terminal;

  FolderChecks(Terminal terminal) {
    this.terminal = terminal;
  }

  String verify(String path) {
    Gate gate =
        withSettings(policy -> new Gate(Verifier.open(terminal.dirs()), policy, terminal.dirs()));
    Decision decision = inFolder(path, gate::decide);
    return decision.standing().forAgent()
        + ("\nstanding: " + decision.standing().id())
        + ("\nscan: " + decision.verdict().name())
        + ("\ndigest: " + decision.skill().digest() + "\n");
  }

  String scan(String path) {
    Scanner scanner = withSettings(Scanner::new);
    Report report = inFolder(path, folder -> scanner.scan(Skill.read(folder)));
    return report.verdict().name()
        + (": " + Text.count(report.findings().size(), "finding"))
        + (" in " + Text.count(report.files(), "file") + "\n")
        + findings(report)
        + "A scan grants no trust: call verify before you load the skill.\n";
  }

  String audit(String path) {
    var auditor = new Auditor(withSettings(Scanner::new), Prices.builtIn());
    Audit audit =
        inFolder(
            path,
            folder ->
                auditor.audit(
                    Subject.whole(Skill.read(folder))
                        .inFolder(String.valueOf(folder.getFileName()))));
    var text = new StringBuilder(audit.verdict().name() + ": " + audit.score() + "/100\n");
    text.append("tokens: " + audit.cost().always() + " always loaded, ");
    text.append(audit.cost().tokens() + " on use, " + audit.cost().onDemand() + " on demand\n");
    text.append(findings(audit.report()));
    for (Issue issue : audit.issues()) {
      // Those of security name the skill's files, and the findings above stand for them.
      if (!issue.module().equals(Aspect.SECURITY.toString())) {
        text.append("- " + issue.severity() + " " + issue.module() + ": " + issue.message() + "\n");
      }
    }
    return text + "An audit grants no trust: call verify before you load the skill.\n";
  }

  // A finding's message, evidence and file name are all the skill's words. Its rule is not.
  private static String findings(Report report) {
    var text = new StringBuilder();
    Set<String> listed = new HashSet<>();
    for (Finding finding : report.findings()) {
      if (listed.add(finding.rule().id())) {
        text.append("- " + finding.severity() + " " + finding.rule().id());
        text.append(": " + finding.rule().summary() + "\n");
      }
    }
    if (!report.unanalysed().isEmpty()) {
      text.append("- not analysed: " + Text.count(report.unanalysed().size(), "file") + "\n");
    }
    return text.toString();
  }

  private <T> T withSettings(Function<Policy, T> make) {
    try {
      return make.apply(Policy.ofUser(terminal.dirs(), terminal.workingFolder()));
    } catch (SkillmoatException e) {
      throw withheld("the user's policy or trust store cannot be read", e);
    }
  }

  private <T> T inFolder(String typed, Function<Path, T> check) {
    Path path =
        typed.startsWith("~/")
            ? terminal.dirs().home().resolve(typed.substring(2))
            : terminal.path(typed);
    Path folder =
        path.endsWith("SKILL.md") && Files.isRegularFile(path) ? path.resolveSibling("") : path;
    if (!Files.isRegularFile(folder.resolve("SKILL.md"))) {
      throw new SkillmoatException("that path is not a folder with a SKILL.md");
    }
    try {
      return check.apply(folder.endsWith(".") ? folder.resolveSibling("") : folder);
    } catch (SkillmoatException e) {
      throw withheld("the skill cannot be checked", e);
    }
  }

  // The cause may quote the skill, so it goes to the user's log and not to the model.
  private SkillmoatException withheld(String summary, SkillmoatException cause) {
    terminal.error(cause);
    return new SkillmoatException(
        summary + ". Do not read or run the skill's files. Ask the user what to do.");
  }
}
