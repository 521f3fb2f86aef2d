package dev.skillmoat.server.registry.store;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;

/**
 * What is kept of a version's scan and audit.
 *
 * @param scannedWith names the rule set and policy
 */
public record Rating(String scannedWith, Verdict verdict, Standing standing, int tokens) {
  public static Rating of(Audit audit, String name, String scannedWith) {
    Report report = audit.report();
    long critical =
        report.findings().stream().filter(found -> found.severity() == Severity.CRITICAL).count();
    var standing =
        new Standing(audit.verdict(), audit.score(), audit.cost().density(), (int) critical, name);
    return new Rating(scannedWith, report.verdict(), standing, audit.cost().tokens());
  }
}
