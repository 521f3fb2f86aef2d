package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import java.util.List;

/** A finding as a compiler would show it: the place, each line on the way, and what to do. */
final class TextFinding {
  private final StringBuilder out;
  private final Ink ink;
  private final Report report;
  private final Finding finding;
  private final List<Finding.Step> steps;
  private final int gutter;

  TextFinding(StringBuilder out, Ink ink, Report report, Finding finding) {
    this.out = out;
    this.ink = ink;
    this.report = report;
    this.finding = finding;
    this.steps = Layout.steps(finding);
    int widest = 2;
    for (Finding.Step step : steps) {
      widest = Math.max(widest, Integer.toString(step.line()).length());
    }
    this.gutter = widest;
  }

  void print() {
    out.append("  ")
        .append(tag(finding))
        .append(ink.bold(": " + printable(finding.message())))
        .append('\n');
    String file = null;
    for (Finding.Step step : steps) {
      if (!step.file().equals(file)) {
        line("", file == null ? "┌─" : "├─", place(step));
        file = step.file();
      }
      if (!step.evidence().isEmpty()) {
        line(Integer.toString(step.line()), "│", Wording.excerpt(step.evidence()));
      }
      if (!step.message().isEmpty()) {
        line("", "│", ink.of(finding.severity(), "╰─ ") + printable(step.message()));
      }
    }
  }

  void echo(Finding lesser) {
    line("", "=", tag(lesser) + ": " + printable(lesser.message()));
  }

  void remark(String label, String text) {
    if (!text.isEmpty()) {
      line("", "=", ink.bold(label + ": ") + printable(text));
    }
  }

  private String tag(Finding tagged) {
    return ink.of(tagged.severity(), tagged.severity() + "[" + tagged.rule().id() + "]");
  }

  private String place(Finding.Step step) {
    return printable(Wording.path(report, step.file())) + ":" + step.line() + ":" + step.column();
  }

  private void line(String number, String bar, String text) {
    out.repeat(' ', 2 + gutter - number.length())
        .append(ink.faint(number + " " + bar))
        .append(' ')
        .append(text)
        .append('\n');
  }
}
