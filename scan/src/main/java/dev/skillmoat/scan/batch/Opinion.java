package dev.skillmoat.scan.batch;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.scan.policy.Sifting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a model makes of a skill. It adds to a report, and takes nothing from it.
 *
 * @param findings each of {@link #RULE}, with the {@link #fingerprint} of its line
 * @param failure why the review is incomplete, if it is
 */
public record Opinion(List<Finding> findings, @Nullable String failure) {
  public static final RuleInfo RULE =
      new RuleInfo(
          "model-review",
          "model",
          Severity.HIGH,
          "",
          "A language model, asked with --llm, objects to this line",
          "A model can notice harm that no rule describes. It can also be wrong, or be misled.",
          "",
          "This is a model's opinion: read the line and judge it yourself.");

  /** Names a line of a skill by its text alone. */
  public static String fingerprint(String line) {
    return Sha256.hex(line.strip());
  }

  /** Whether there is anything to ask about: in a comparison, only a skill with new content. */
  static boolean isWantedFor(Outcome outcome) {
    Diff diff = outcome.diff();
    return diff == null
        || diff.status() == Diff.Status.ADDED
        || diff.status() == Diff.Status.CHANGED;
  }

  Outcome addedTo(Outcome outcome, Policy policy, Predicate<Finding> isOld) {
    Report report = outcome.report();
    Report own =
        Sifting.setAside(
            policy.apply(Sifting.with(report, findings, List.of(), List.of())),
            finding -> isOld.test(finding) ? Diff.NOT_NEW : null);
    List<Finding> counted = joined(report.findings(), own.findings());
    counted.sort(Comparator.comparing(Finding::severity).reversed());
    List<Unanalysed> gaps =
        failure == null ? List.of() : List.of(new Unanalysed(".", failure, true));
    Report both =
        Sifting.with(
            report,
            counted,
            joined(report.suppressed(), own.suppressed()),
            joined(report.unanalysed(), gaps));
    Diff diff = outcome.diff();
    return diff == null ? Outcome.of(both) : Outcome.of(withReport(diff, both));
  }

  private static Diff withReport(Diff diff, Report report) {
    return new Diff(
        diff.status(),
        diff.oldDigest(),
        report,
        diff.files(),
        diff.gained(),
        diff.lost(),
        diff.resolved(),
        diff.concerns(),
        diff.verdict().atLeast(report.verdict()));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
