package dev.skillmoat.audit;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the scan's report into a score. It gives places and rules, and none of the evidence. */
final class Security {
  static final int PER_SCAN_POINT = 5;
  static final int NOT_ANALYSED = 35;
  static final int MAX_LISTED = 100;

  private Security() {}

  static Score of(Report report) {
    List<Issue> issues = new ArrayList<>();
    Set<String> rules = new HashSet<>();
    for (Finding finding : report.findings()) {
      if (rules.add(finding.rule().id())) {
        String place = " (" + finding.rule().id() + ", " + finding.file() + ":" + finding.line();
        issues.add(issue(finding.severity(), finding.message() + place + ")"));
      }
    }
    List<Unanalysed> hidden = report.unanalysed().stream().filter(Unanalysed::couldHide).toList();
    for (Unanalysed gap : hidden.subList(0, Math.min(hidden.size(), MAX_LISTED))) {
      issues.add(issue(Severity.HIGH, gap.file() + " was not analysed: " + gap.reason()));
    }
    int lost = PER_SCAN_POINT * report.score() + (hidden.isEmpty() ? 0 : NOT_ANALYSED);
    Severity worst = Audit.worstOf(issues);
    return new Score(
        Math.max(0, 100 - lost),
        issues,
        Json.object(
            "findings", report.findings().stream().limit(MAX_LISTED).map(Security::json).toList(),
            "finding_count", report.findings().size(),
            "risk_level", worst == Severity.INFO ? "none" : worst,
            "scan_verdict", report.verdict(),
            "rules_checked", Scanner.rules().size(),
            "rules_triggered", rules.size()));
  }

  private static Issue issue(Severity severity, String message) {
    return new Issue(severity, Aspect.SECURITY.toString(), Text.printable(message));
  }

  private static Map<String, @Nullable Object> json(Finding finding) {
    return Json.object(
        "rule_id", finding.rule().id(),
        "severity", finding.severity(),
        "category", finding.rule().category(),
        "detail", Text.printable(finding.message()),
        "file", Text.printable(finding.file()),
        "line", finding.line());
  }
}
