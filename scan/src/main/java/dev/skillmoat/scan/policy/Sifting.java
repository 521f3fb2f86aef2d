package dev.skillmoat.scan.policy;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a report like another, in which other findings count. */
public final class Sifting {
  private Sifting() {}

  /** Moves each finding for which there is a reason to the suppressed ones. */
  public static Report setAside(Report report, Function<Finding, @Nullable String> reasonFor) {
    List<Finding> counted = new ArrayList<>();
    List<Report.Suppressed> suppressed = new ArrayList<>(report.suppressed());
    for (Finding finding : report.findings()) {
      String reason = reasonFor.apply(finding);
      if (reason == null) {
        counted.add(finding);
      } else {
        suppressed.add(new Report.Suppressed(finding, reason));
      }
    }
    return with(report, counted, suppressed, report.unanalysed());
  }

  static Report withFindings(Report report, List<Finding> findings) {
    return with(report, findings, report.suppressed(), report.unanalysed());
  }

  /** The report with other things left unanalysed. */
  public static Report withUnanalysed(Report report, List<Unanalysed> unanalysed) {
    return with(report, report.findings(), report.suppressed(), unanalysed);
  }

  /** The same skill's report, with these lists in place of its own. */
  public static Report with(
      Report report,
      List<Finding> findings,
      List<Report.Suppressed> suppressed,
      List<Unanalysed> unanalysed) {
    return new Report(
        report.name(),
        report.path(),
        report.digest(),
        report.files(),
        List.copyOf(findings),
        List.copyOf(suppressed),
        report.capabilities(),
        List.copyOf(unanalysed));
  }
}
