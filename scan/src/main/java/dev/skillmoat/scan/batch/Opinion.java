package dev.skillmoat.scan.batch;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.scan.policy.Sifting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a second reviewer makes of a skill. It adds to a report, and takes nothing from it.
 *
 * @param failure why the review is incomplete, if it is
 */
public record Opinion(List<Finding> findings, @Nullable String failure) {
  Report addedTo(Report report, Policy policy) {
    Report own = policy.apply(Sifting.with(report, findings, List.of(), List.of()));
    List<Finding> counted = joined(report.findings(), own.findings());
    counted.sort(Comparator.comparing(Finding::severity).reversed());
    List<Unanalysed> gaps =
        failure == null ? List.of() : List.of(new Unanalysed(".", failure, true));
    return Sifting.with(
        report,
        counted,
        joined(report.suppressed(), own.suppressed()),
        joined(report.unanalysed(), gaps));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
