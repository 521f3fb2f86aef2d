package dev.skillmoat.server.web;

import dev.skillmoat.audit.Aspect;
import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Issue;
import dev.skillmoat.base.Node;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A skill with its audit, cut into what pages show. */
public record Examined(Skill skill, Audit audit) {
  private static final int MAX_FINDINGS = 50;
  private static final int MAX_LINES = 5000;
  private static final int CONTEXT = 2;

  /** One place on a finding's way, with the lines around it. */
  public record Place(String file, int line, String message, List<Line> lines) {}

  /** A finding, with the places from its source to its sink. */
  public record Shown(Finding finding, List<Place> places) {}

  public Report report() {
    return audit.report();
  }

  /** The worst findings. {@code inSource} is false where the files themselves are not on show. */
  public List<Shown> findings(boolean inSource) {
    Map<String, List<String>> files = new HashMap<>();
    List<Shown> shown = new ArrayList<>();
    for (Finding finding : report().findings().stream().limit(MAX_FINDINGS).toList()) {
      List<Place> places = new ArrayList<>();
      List<Finding.Step> steps = placesOf(finding);
      for (Finding.Step step : steps) {
        List<String> lines =
            inSource ? files.computeIfAbsent(step.file(), this::linesOf) : List.of();
        int context = steps.size() == 1 ? CONTEXT : 0;
        places.add(
            new Place(
                step.file(),
                step.line(),
                step.message(),
                around(step, lines, context, finding.severity())));
      }
      shown.add(new Shown(finding, places));
    }
    return shown;
  }

  /** A file's lines, each in the style of its worst finding. */
  public List<Line> source(SkillFile file) {
    if (!Line.isText(file)) {
      return List.of(Line.remark("This file is binary, or too large to show."));
    }
    Map<Integer, String> styles = new HashMap<>();
    for (Finding finding : report().findings()) {
      placesOf(finding).stream()
          .filter(step -> step.file().equals(file.path()))
          .forEach(step -> styles.putIfAbsent(step.line(), finding.severity().toString()));
    }
    List<String> texts = Line.linesOf(file);
    List<Line> lines = new ArrayList<>();
    for (int number = 1; number <= Math.min(texts.size(), MAX_LINES); number++) {
      lines.add(Line.of(number, texts.get(number - 1), styles.getOrDefault(number, "")));
    }
    if (texts.size() > MAX_LINES) {
      lines.add(Line.remark(Words.count(texts.size() - MAX_LINES, "more line") + " not shown"));
    }
    return List.copyOf(lines);
  }

  /** What the audit says beyond the scan's findings. */
  public List<Issue> advice() {
    return audit.issues().stream()
        .filter(issue -> !issue.module().equals(Aspect.SECURITY.toString()))
        .toList();
  }

  /** A field of the frontmatter or of its metadata, which is the skill's own word; or empty. */
  public String claim(String field) {
    Node fields = skill.frontmatter().fields();
    String text =
        (fields.get(field).isPresent() ? fields : fields.get("metadata")).get(field).text().strip();
    return text.length() > 200 ? text.substring(0, 199) + "…" : text;
  }

  int kib() {
    return 8 + (int) (skill.size() >> 9) + report().findings().size();
  }

  /** Its trace, and its own line unless the trace shows that. */
  private static List<Finding.Step> placesOf(Finding finding) {
    var own =
        new Finding.Step(finding.file(), finding.line(), finding.column(), "", finding.evidence());
    return finding.trace().stream()
            .anyMatch(step -> step.line() == own.line() && step.evidence().equals(own.evidence()))
        ? finding.trace()
        : Stream.concat(finding.trace().stream(), Stream.of(own)).toList();
  }

  private List<String> linesOf(String path) {
    return skill.file(path).map(Line::linesOf).orElse(List.of());
  }

  /** The evidence stands in where the line does not hold it: decoded, or far along a long line. */
  private static List<Line> around(
      Finding.Step step, List<String> texts, int context, Severity severity) {
    List<Line> lines = new ArrayList<>();
    for (int number = Math.max(1, step.line() - context);
        number <= Math.min(texts.size(), step.line() + context);
        number++) {
      Line line =
          Line.of(number, texts.get(number - 1), number == step.line() ? severity.toString() : "");
      boolean wordy = line.text().length() > 400;
      if (number == step.line()) {
        String start = step.evidence().substring(0, Math.min(step.evidence().length(), 20));
        boolean holds =
            !wordy
                && Evidence.line(
                        String.join(
                            " ",
                            texts.subList(number - 1, Math.min(texts.size(), number + context))),
                        2000)
                    .contains(start);
        lines.add(holds ? line : new Line(number, step.evidence(), line.style()));
      } else {
        lines.add(wordy ? new Line(number, line.text().substring(0, 400) + "…", "") : line);
      }
    }
    boolean placed = step.line() >= 1 && step.line() <= texts.size();
    return placed
        ? lines
        : step.evidence().isEmpty()
            ? List.of()
            : List.of(new Line(step.line(), step.evidence(), severity.toString()));
  }
}
