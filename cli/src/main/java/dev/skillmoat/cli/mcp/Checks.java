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
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Batch;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.trust.Verifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a model is told about skills on disk. Each call reads the policy and the store anew. */
final class Checks {
  private final Terminal terminal;

  Checks(Terminal terminal) {
    this.terminal = terminal;
  }

  String verify(String typed) {
    Gate gate =
        withSettings(policy -> new Gate(Verifier.open(terminal.dirs()), policy, terminal.dirs()));
    Target target = target(typed);
    Discovery.Entry entry = target.oneSkill();
    Decision decision = checked(() -> gate.decide(entry.load(), target.folder()));
    return decision.standing().forAgent()
        + ("\nstanding: " + decision.standing().id())
        + ("\nscan: " + decision.verdict().name())
        + ("\ndigest: " + decision.skill().digest() + "\n");
  }

  String scan(String typed) {
    Policy policy = withSettings(Function.identity());
    Plan plan = new Plan(terminal.workingFolder()).scan(target(typed).skills());
    Run run = Batch.run(plan, policy, Batch.Progress.NONE);
    if (!run.failures().isEmpty()) {
      throw withheld("the scan was not completed", run.failures().getFirst());
    }
    List<Report> reports = run.reports();
    int findings = reports.stream().mapToInt(report -> report.findings().size()).sum();
    return run.verdict().name()
        + (": " + Text.count(findings, "finding"))
        + (" in " + Text.count(reports.stream().mapToInt(Report::files).sum(), "file") + "\n")
        + (reports.size() == 1 ? "" : tally(run))
        + rules(reports)
        + "A scan grants no trust: call verify before you load a skill.\n";
  }

  String audit(String typed) {
    var auditor = new Auditor(withSettings(Scanner::new), Prices.builtIn());
    Target target = target(typed);
    Discovery.Entry entry = target.oneSkill();
    Audit audit =
        checked(() -> auditor.audit(Subject.whole(entry.load()).inFolder(target.folderName())));
    var text = new StringBuilder(audit.verdict().name() + ": " + audit.score() + "/100\n");
    text.append("tokens: " + audit.cost().always() + " always loaded, ");
    text.append(audit.cost().tokens() + " on use, " + audit.cost().onDemand() + " on demand\n");
    text.append(rules(List.of(audit.report())));
    for (Issue issue : audit.issues()) {
      // Those of security name the skill's files, and the findings above stand for them.
      if (!issue.module().equals(Aspect.SECURITY.toString())) {
        text.append("- " + issue.severity() + " " + issue.module() + ": " + issue.message() + "\n");
      }
    }
    return text + "An audit grants no trust: call verify before you load the skill.\n";
  }

  private static String tally(Run run) {
    return ("skills: " + run.count(Verdict.BLOCKED) + " blocked, ")
        + (run.count(Verdict.REVIEW) + " to review, " + run.count(Verdict.SAFE) + " safe\n");
  }

  // A finding's message, evidence and file name are all the skill's words. Its rule is not.
  private static String rules(List<Report> reports) {
    var text = new StringBuilder();
    Set<String> listed = new HashSet<>();
    for (Finding finding :
        reports.stream()
            .flatMap(report -> report.findings().stream())
            .sorted(Comparator.comparing(Finding::severity).reversed())
            .toList()) {
      if (listed.add(finding.rule().id())) {
        text.append("- " + finding.severity() + " " + finding.rule().id());
        text.append(": " + finding.rule().summary() + "\n");
      }
    }
    int gaps = reports.stream().mapToInt(report -> report.unanalysed().size()).sum();
    return text + (gaps == 0 ? "" : "- not analysed: " + Text.count(gaps, "file") + "\n");
  }

  private Target target(String typed) {
    Path path = Target.place(typed, terminal);
    return new Target(path, checked(() -> Discovery.of(path, path.toString(), List.of())));
  }

  private <T> T withSettings(Function<Policy, T> make) {
    try {
      return make.apply(Policy.ofUser(terminal.dirs(), terminal.workingFolder()));
    } catch (SkillmoatException e) {
      throw withheld("the user's policy or trust store cannot be read", e);
    }
  }

  private <T> T checked(Supplier<T> check) {
    try {
      return check.get();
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
