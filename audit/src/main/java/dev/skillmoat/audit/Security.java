package dev.skillmoat.audit;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the scan's report into a score. An agent reads the result, so of a flagged skill it gives
 * rules and places, and not the messages, which quote the skill.
 */
final class Security {
  static final int PER_SCAN_POINT = 5;
  static final int NOT_ANALYSED = 35;
  static final int MAX_LISTED = 100;

  private static final int MAX_PATH = 100;

  private final boolean flagged;

  private Security(Report report) {
    flagged = report.verdict() != Verdict.SAFE;
  }

  static Score of(Report report) {
    return new Security(report).score(report);
  }

  private Score score(Report report) {
    List<Issue> issues = new ArrayList<>();
    Set<String> rules = new HashSet<>();
    for (Finding finding : report.findings()) {
      if (rules.add(finding.rule().id())) {
        String place =
            " (" + finding.rule().id() + ", " + path(finding.file()) + ":" + finding.line();
        issues.add(issue(finding.severity(), detail(finding) + place + ")"));
      }
    }
    List<Unanalysed> hidden = report.unanalysed().stream().filter(Unanalysed::couldHide).toList();
    for (Unanalysed gap : hidden.subList(0, Math.min(hidden.size(), MAX_LISTED))) {
      issues.add(
          issue(Severity.HIGH, path(gap.file()) + " could hide something, and was not analysed"));
    }
    int lost = PER_SCAN_POINT * report.score() + (hidden.isEmpty() ? 0 : NOT_ANALYSED);
    Severity worst = Audit.worstOf(issues);
    return new Score(
        Math.max(0, 100 - lost),
        issues,
        Json.object(
            "findings", report.findings().stream().limit(MAX_LISTED).map(this::json).toList(),
            "finding_count", report.findings().size(),
            "risk_level", worst == Severity.INFO ? "none" : worst,
            "scan_verdict", report.verdict(),
            "rules_checked", Scanner.rules().size(),
            "rules_triggered", rules.size()));
  }

  private static Issue issue(Severity severity, String message) {
    return new Issue(severity, Aspect.SECURITY.toString(), message);
  }

  private String detail(Finding finding) {
    return Text.printable(flagged ? finding.rule().summary() : finding.message());
  }

  private String path(String file) {
    boolean plain = file.length() <= MAX_PATH && file.chars().allMatch(c -> c > ' ' && c <= '~');
    return flagged && !plain ? "(name withheld)" : Text.printable(file);
  }

  private Map<String, @Nullable Object> json(Finding finding) {
    return Json.object(
        "rule_id", finding.rule().id(),
        "severity", finding.severity(),
        "category", finding.rule().category(),
        "detail", detail(finding),
        "file", path(finding.file()),
        "line", finding.line());
  }
}
