package dev.skillmoat.gate;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;

/**
 * What a decision takes from a scan.
 *
 * @param failed whether the verdict is BLOCKED only because the scanner crashed on a file
 */
record ScanSummary(Verdict verdict, boolean failed, Capabilities capabilities) {
  /**
   * A crash counts as the worst that the file could have held, or it would be a way past the scan.
   */
  static ScanSummary of(Report report) {
    boolean failed =
        report.verdict() != Verdict.BLOCKED
            && report.unanalysed().stream().anyMatch(Unanalysed::isCrash);
    return new ScanSummary(
        failed ? Verdict.BLOCKED : report.verdict(), failed, report.capabilities());
  }
}
