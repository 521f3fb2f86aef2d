package dev.skillmoat.scan.format;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import java.util.List;

/**
 * How much to show.
 *
 * @param least the lowest severity that is shown
 * @param verbose whether to unfold safe skills, repeats, long lists and suppressed findings
 * @param colour whether text may have a terminal's colours
 */
public record View(Severity least, boolean verbose, boolean colour) {
  public static final View PLAIN = new View(Severity.INFO, false, false);

  /** The usual view, for a terminal that may want colour. */
  public static View of(boolean colour) {
    return new View(Severity.INFO, false, colour);
  }

  List<Finding> findings(Report report) {
    return report.findings().stream().filter(this::shows).toList();
  }

  List<Report.Suppressed> suppressed(Report report) {
    return report.suppressed().stream().filter(entry -> shows(entry.finding())).toList();
  }

  private boolean shows(Finding finding) {
    return finding.severity().isAtLeast(least);
  }
}
