package dev.skillmoat.scan.format;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finding that is shown in full, with those that are folded under it. */
final class Exhibit {
  private static final int SHOWN_PER_RULE = 3;

  final Finding finding;

  /** Lesser findings whose lines this one shows already. */
  final List<Finding> echoes = new ArrayList<>();

  /** The rule's further findings, once a few have been shown. */
  final List<Finding> repeats = new ArrayList<>();

  private final Set<String> lines = new HashSet<>();
  private final int number;
  private boolean lastOfRule = true;

  private Exhibit(Finding finding, int number) {
    this.finding = finding;
    this.number = number;
    Layout.steps(finding).forEach(step -> lines.add(line(step)));
  }

  static List<Exhibit> of(Report report, View view) {
    List<Exhibit> exhibits = new ArrayList<>();
    Map<String, Exhibit> latest = new HashMap<>();
    for (Finding finding : view.findings(report)) {
      String kind = finding.severity() + finding.rule().id();
      Exhibit previous = latest.get(kind);
      Exhibit graver = view.verbose() ? null : showing(exhibits, finding);
      if (graver != null) {
        graver.echo(finding);
      } else if (previous != null && previous.isEnough() && !view.verbose()) {
        previous.repeats.add(finding);
      } else {
        exhibits.add(new Exhibit(finding, previous == null ? 1 : previous.number + 1));
        latest.put(kind, exhibits.getLast());
        if (previous != null) {
          previous.lastOfRule = false;
        }
      }
    }
    return exhibits;
  }

  /** A rule's advice stands once, under its last exhibit. */
  String advice() {
    return lastOfRule ? advice(finding) : "";
  }

  /** A finding that weighs nothing calls for nothing to be done. */
  static String advice(Finding finding) {
    return finding.severity() == Severity.INFO ? "" : finding.rule().advice();
  }

  String repeatedAt(View view) {
    return Wording.list(repeats.stream().map(Layout::place).toList(), view);
  }

  // An echo shows no place, so two that say the same would be one line twice.
  private void echo(Finding lesser) {
    for (Finding shown : echoes) {
      if (shown.rule().id().equals(lesser.rule().id())
          && shown.message().equals(lesser.message())) {
        return;
      }
    }
    echoes.add(lesser);
  }

  private boolean isEnough() {
    return number == (finding.severity() == Severity.INFO ? 1 : SHOWN_PER_RULE);
  }

  private static @Nullable Exhibit showing(List<Exhibit> exhibits, Finding lesser) {
    List<String> needed = Layout.steps(lesser).stream().map(Exhibit::line).toList();
    for (Exhibit exhibit : exhibits) {
      if (!lesser.severity().isAtLeast(exhibit.finding.severity())
          && exhibit.echoes.size() < 2 * SHOWN_PER_RULE
          && exhibit.lines.containsAll(needed)) {
        return exhibit;
      }
    }
    return null;
  }

  private static String line(Finding.Step step) {
    return step.file() + ":" + step.line() + ":" + step.evidence();
  }
}
