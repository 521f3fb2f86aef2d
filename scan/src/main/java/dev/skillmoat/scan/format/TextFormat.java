package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Text.count;
import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.diff.Diff;
import java.util.ArrayList;
import java.util.List;

/** Scans for a terminal. Each report ends with a newline. */
public final class TextFormat {
  private static final int LABEL_WIDTH = 12;

  private final View view;
  private final Ink ink;

  public TextFormat(View view) {
    this.view = view;
    this.ink = new Ink(view.colour());
  }

  /** One skill: its verdict, findings and capabilities. */
  public String of(Report report) {
    return skill(Outcome.of(report));
  }

  /** One update: the verdict for what is new, the new findings, and all else that changed. */
  public String of(Diff diff) {
    return skill(Outcome.of(diff));
  }

  /** Many skills, worst first, and a tally. Failures are only counted: they go to stderr. */
  public String of(Run run) {
    var out = new StringBuilder();
    List<Outcome> shown = Layout.unfolded(run, view);
    for (Outcome outcome : shown) {
      out.append(skill(outcome)).append('\n');
    }
    for (String unused : run.unusedSuppressions()) {
      out.append(ink.of(Verdict.REVIEW, "warning: ")).append(printable(unused)).append('\n');
    }
    for (String note : Wording.notes(run, view)) {
      out.append(ink.bold("note: ")).append(printable(note)).append('\n');
    }
    out.append(tally(run));
    if (shown.size() < run.outcomes().size()) {
      out.append(ink.faint(" (--verbose shows all)"));
    }
    if (run.verdict() == Verdict.SAFE) {
      out.append('\n').append(ink.faint(Wording.SAFE_MEANS));
    }
    return out.append('\n').toString();
  }

  /** The closing count, without a newline. */
  public String tally(Run run) {
    List<String> counts = new ArrayList<>();
    for (Verdict verdict : List.of(Verdict.values()).reversed()) {
      int skills = run.count(verdict);
      String label = (verdict == Verdict.REVIEW ? " to " : " ") + verdict;
      if (skills > 0) {
        counts.add(ink.of(verdict, skills + label));
      }
    }
    String errors = ink.of(Verdict.BLOCKED, count(run.failures().size(), "error"));
    String tally = ink.bold(Wording.extent(run)) + (counts.isEmpty() ? "" : ": ");
    return tally + String.join(", ", counts) + (run.failures().isEmpty() ? "" : "; " + errors);
  }

  private String skill(Outcome outcome) {
    Report report = outcome.report();
    var out = new StringBuilder(ink.badge(outcome.verdict()));
    out.append(' ').append(ink.bold(printable(Wording.name(report))));
    out.append("  ").append(printable(report.path()));
    out.append("\n  ").append(ink.faint(Wording.facts(outcome))).append('\n');
    for (Exhibit exhibit : Exhibit.of(report, view)) {
      var text = new TextFinding(out.append('\n'), ink, report, exhibit.finding);
      text.print();
      exhibit.echoes.forEach(text::echo);
      text.remark("also at", exhibit.repeatedAt(view));
      text.remark("help", exhibit.advice());
    }
    for (Report.Suppressed entry : Layout.suppressed(report, view)) {
      var text = new TextFinding(out.append('\n'), new Ink(false), report, entry.finding());
      text.print();
      text.remark("suppressed", entry.reason());
    }
    String summary = summary(outcome);
    return summary.isEmpty() ? out.toString() : out + "\n" + summary;
  }

  private String summary(Outcome outcome) {
    var out = new StringBuilder();
    for (Layout.Row row : Layout.rows(outcome)) {
      String label = (row.sign() + " " + row.label()).strip();
      // What an update gains is the point of a diff, and so is never cut short.
      boolean whole = row.sign().equals("+") && !row.label().equals("files");
      String items = whole ? String.join(", ", row.items()) : Wording.list(row.items(), view);
      row(out, label, ink.change(row.sign(), label), items);
    }
    if (Layout.reachesNothing(outcome)) {
      out.append("  ").append(ink.faint(Wording.REACHES_NOTHING)).append('\n');
    }
    for (Unanalysed gap : Layout.gaps(outcome.report(), view)) {
      String label = gap.couldHide() ? ink.of(Severity.MEDIUM, "unanalysed") : "unanalysed";
      row(out, "unanalysed", label, Wording.gap(gap));
    }
    for (String concern : Layout.concerns(outcome)) {
      row(out, "review", ink.of(Verdict.REVIEW, "review"), concern);
    }
    List<String> unlisted = Layout.unlisted(outcome.report(), view);
    if (!unlisted.isEmpty()) {
      row(out, "not shown", ink.faint("not shown"), String.join(", ", unlisted));
    }
    return out.toString();
  }

  private static void row(StringBuilder out, String label, String inked, String text) {
    out.append("  ").append(inked).repeat(' ', LABEL_WIDTH - label.length());
    out.append(printable(text)).append('\n');
  }
}
