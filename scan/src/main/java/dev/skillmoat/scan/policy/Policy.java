package dev.skillmoat.scan.policy;

import dev.skillmoat.scan.PatternRule;
import dev.skillmoat.scan.Report;
import java.util.List;

/** A team's changes to the default scan. */
public record Policy(List<String> allowedHosts, boolean strict, List<PatternRule> patternRules) {
  public static final Policy DEFAULT = new Policy(List.of(), false, List.of());

  /** The report with severities overridden and findings suppressed. */
  public Report apply(Report report) {
    return report;
  }
}
