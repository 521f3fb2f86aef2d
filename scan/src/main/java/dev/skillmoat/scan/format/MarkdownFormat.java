package dev.skillmoat.scan.format;

import static dev.skillmoat.scan.format.Markdown.code;
import static dev.skillmoat.scan.format.Markdown.prose;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import java.util.List;

/** A run for a pull request's comment or a job's summary. */
final class MarkdownFormat {
  private final StringBuilder out = new StringBuilder();
  private final View view;

  MarkdownFormat(View view) {
    this.view = view;
  }

  String of(Run run) {
    block("# Skillmoat: " + Wording.extent(run));
    block("| Blocked | Review | Safe |\n|--:|--:|--:|");
    out.append("| ").append(run.count(Verdict.BLOCKED));
    out.append(" | ").append(run.count(Verdict.REVIEW));
    out.append(" | ").append(run.count(Verdict.SAFE)).append(" |\n");
    for (SkillmoatException failure : run.failures()) {
      block("**Error:** " + prose(failure.getMessage()));
    }
    run.unusedSuppressions().forEach(unused -> block("**Warning:** " + prose(unused)));
    Wording.notes(run, view).forEach(note -> block("**Note:** " + prose(note)));
    Layout.unfolded(run, view).forEach(this::skill);
    if (run.count(Verdict.SAFE) > 0) {
      block("_" + Wording.SAFE_MEANS + "_");
    }
    return out.toString();
  }

  private void skill(Outcome outcome) {
    Report report = outcome.report();
    block("## " + Wording.shout(outcome.verdict()) + " " + code(Wording.name(report)));
    block("In " + code(report.path()) + " · " + prose(Wording.facts(outcome)));
    for (Exhibit exhibit : Exhibit.of(report, view)) {
      finding(exhibit.finding);
      for (Finding lesser : exhibit.echoes) {
        block(
            "Also "
                + lesser.severity()
                + " "
                + code(lesser.rule().id())
                + ": "
                + prose(lesser.message()));
      }
      remark("Also at", exhibit.repeatedAt(view));
      remark("What to do", exhibit.advice());
    }
    for (Report.Suppressed entry : Layout.suppressed(report, view)) {
      finding(entry.finding());
      remark("Suppressed", entry.reason());
    }
    List<Layout.Row> rows = Layout.rows(outcome);
    if (!rows.isEmpty()) {
      block(Layout.isUpdate(outcome) ? "### Changes\n" : "### Capabilities\n");
    }
    for (Layout.Row row : rows) {
      List<String> items = row.items().stream().map(Markdown::code).toList();
      out.append("- **").append(row.title()).append(":** ");
      out.append(String.join(", ", items)).append('\n');
    }
    for (Unanalysed gap : Layout.gaps(report, view)) {
      remark("Unanalysed", Wording.gap(gap));
    }
    Layout.concerns(outcome).forEach(concern -> remark("Review", concern));
    remark("Not shown", String.join(", ", Layout.unlisted(report, view)));
  }

  private void finding(Finding finding) {
    block("### " + finding.severity() + " " + code(finding.rule().id()));
    block("At " + code(Layout.place(finding)) + ": " + prose(finding.message()));
    List<Finding.Step> steps = Layout.steps(finding);
    if (finding.trace().isEmpty()) {
      if (!finding.evidence().isBlank()) {
        block("> " + code(Wording.excerpt(finding.evidence())));
      }
      return;
    }
    out.append('\n');
    for (int i = 0; i < steps.size(); i++) {
      Finding.Step step = steps.get(i);
      out.append(i + 1).append(". At ").append(code(step.file() + ":" + step.line()));
      out.append(step.message().isEmpty() ? "" : ", " + prose(step.message()));
      out.append(": ").append(code(Wording.excerpt(step.evidence()))).append('\n');
    }
  }

  private void remark(String label, String text) {
    if (!text.isEmpty()) {
      block("**" + label + ":** " + prose(text));
    }
  }

  private void block(String markdown) {
    out.append(out.isEmpty() ? "" : "\n").append(markdown).append('\n');
  }
}
