package dev.skillmoat.scan.format;

import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.diff.Diff;
import java.util.ArrayList;
import java.util.List;

/** What the formats for people show, in which order, and what they fold away. */
final class Layout {
  /** A labelled list. The sign is {@code +}, {@code -} or {@code ~} for a change, else empty. */
  record Row(String sign, String label, List<String> items) {
    String title() {
      return switch (sign) {
        case "+" -> "new " + label;
        case "-" -> "removed " + label;
        case "~" -> "changed " + label;
        default -> label;
      };
    }
  }

  private static final int SHOWN_GAPS = 5;

  private Layout() {}

  static List<Outcome> worstFirst(Run run) {
    List<Outcome> sorted = new ArrayList<>(run.outcomes());
    // Not Comparator.comparing, whose lambdas no start-up cache can hold.
    sorted.sort((a, b) -> {
      int order = b.verdict().compareTo(a.verdict());
      return order != 0 ? order : Integer.compare(b.report().score(), a.report().score());
    });
    return sorted;
  }

  /** The skills to show in full, worst first: a safe one only if it is alone, or has changed. */
  static List<Outcome> unfolded(Run run, View view) {
    List<Outcome> shown = worstFirst(run);
    if (!view.verbose() && shown.size() > 1) {
      shown.removeIf(outcome ->
          outcome.diff() != null
              ? outcome.diff().status() == Diff.Status.UNCHANGED
              : outcome.verdict() == Verdict.SAFE);
    }
    return shown;
  }

  /** What the skill can reach; for an update, what changed in that, in files and in findings. */
  static List<Row> rows(Outcome outcome) {
    List<Row> rows = new ArrayList<>();
    Diff diff = outcome.diff();
    if (diff != null && isUpdate(outcome)) {
      rows.add(new Row("+", "files", diff.files().added()));
      rows.add(new Row("~", "files", diff.files().changed()));
      rows.add(new Row("-", "files", diff.files().removed()));
      add(rows, "+", diff.gained());
      add(rows, "-", diff.lost());
      rows.add(new Row("-", "findings", diff.resolved().stream().map(Layout::brief).toList()));
    } else {
      add(rows, "", outcome.report().capabilities());
    }
    rows.removeIf(row -> row.items().isEmpty());
    return rows;
  }

  static boolean isUpdate(Outcome outcome) {
    return outcome.diff() != null && outcome.diff().status() != Diff.Status.ADDED;
  }

  static boolean reachesNothing(Outcome outcome) {
    return !isUpdate(outcome) && outcome.verdict() == Verdict.SAFE && rows(outcome).isEmpty();
  }

  static List<String> concerns(Outcome outcome) {
    return outcome.diff() == null ? List.of() : outcome.diff().concerns();
  }

  /** A finding's trace, which ends at the finding's own place unless it has passed there. */
  static List<Finding.Step> steps(Finding finding) {
    List<Finding.Step> steps = new ArrayList<>(finding.trace());
    boolean passes = false;
    for (Finding.Step step : steps) {
      passes |= step.file().equals(finding.file()) && step.evidence().equals(finding.evidence());
    }
    if (!passes) {
      steps.add(
          new Finding.Step(
              finding.file(), finding.line(), finding.column(), "", finding.evidence()));
    }
    return steps;
  }

  static List<Report.Suppressed> suppressed(Report report, View view) {
    return view.verbose() ? view.suppressed(report) : List.of();
  }

  /** What was not analysed, with those that need review first. */
  static List<Unanalysed> gaps(Report report, View view) {
    return report.unanalysed().stream()
        .sorted((a, b) -> Boolean.compare(b.couldHide(), a.couldHide()))
        .limit(view.verbose() ? Long.MAX_VALUE : SHOWN_GAPS)
        .toList();
  }

  /** Counts of what is not listed, as in {@code 2 findings below high}. */
  static List<String> unlisted(Report report, View view) {
    List<String> counts = new ArrayList<>();
    int below = report.findings().size() - view.findings(report).size();
    if (below > 0) {
      counts.add(Text.count(below, "finding") + " below " + view.least());
    }
    if (!view.verbose()) {
      if (report.unanalysed().size() > SHOWN_GAPS) {
        counts.add(Text.count(report.unanalysed().size() - SHOWN_GAPS, "more unanalysed file"));
      }
      long old = report.suppressed().stream().filter(s -> s.reason().equals(Diff.NOT_NEW)).count();
      if (old > 0) {
        counts.add(Text.count(old, "finding") + " that the old version had too");
      }
      if (report.suppressed().size() > old) {
        counts.add(Text.count(report.suppressed().size() - old, "suppressed finding"));
      }
    }
    return counts;
  }

  static String brief(Finding finding) {
    return finding.rule().id() + " at " + place(finding);
  }

  static String place(Finding finding) {
    return finding.file() + ":" + finding.line();
  }

  private static void add(List<Row> rows, String sign, Capabilities capabilities) {
    capabilities.byName().forEach((name, items) -> rows.add(new Row(sign, name, items)));
  }
}
