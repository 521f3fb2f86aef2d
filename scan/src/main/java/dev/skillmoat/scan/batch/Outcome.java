package dev.skillmoat.scan.batch;

import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.diff.Diff;
import org.jspecify.annotations.Nullable;

/** One skill's part in a run: its report and, where it was compared, what changed. */
public record Outcome(Report report, @Nullable Diff diff) {
  public static Outcome of(Report report) {
    return new Outcome(report, null);
  }

  public static Outcome of(Diff diff) {
    return new Outcome(diff.report(), diff);
  }

  /** Whether a finding is this severe. A gap or a change that needs review counts as medium. */
  public boolean reaches(Severity least) {
    boolean doubt =
        report.unanalysed().stream().anyMatch(Unanalysed::couldHide)
            || (diff != null && !diff.concerns().isEmpty());
    return (doubt && Severity.MEDIUM.isAtLeast(least))
        || report.findings().stream().anyMatch(finding -> finding.severity().isAtLeast(least));
  }

  public Verdict verdict() {
    return diff == null ? report.verdict() : diff.verdict();
  }
}
