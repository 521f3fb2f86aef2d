package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Json.object;
import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.policy.KnownFindings;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Scans as values for {@code Json} to write. Paths are exact; other text is made printable. */
public final class JsonFormat {
  private static final int SCHEMA = 1;

  private final View view;

  public JsonFormat(View view) {
    this.view = view;
  }

  /** The whole document of {@code scan --json}. */
  public Map<String, @Nullable Object> of(Run run) {
    return object(
        "schema", SCHEMA,
        "ruleset", Scanner.ruleset(),
        "summary",
            object(
                "safe", run.count(Verdict.SAFE),
                "review", run.count(Verdict.REVIEW),
                "blocked", run.count(Verdict.BLOCKED)),
        "skills", each(run.outcomes(), this::skill),
        "excluded", run.excluded(),
        "files_in_no_skill", run.filesInNoSkill(),
        "unused_suppressions", run.unusedSuppressions(),
        "errors", each(run.failures(), SkillmoatException::getMessage));
  }

  /** One entry of {@code skills}. */
  public Map<String, @Nullable Object> of(Report report) {
    return skill(Outcome.of(report));
  }

  /** One entry of {@code skills}, with its {@code change}. */
  public Map<String, @Nullable Object> of(Diff diff) {
    return skill(Outcome.of(diff));
  }

  private Map<String, @Nullable Object> skill(Outcome outcome) {
    Report report = outcome.report();
    Map<String, @Nullable Object> skill =
        object(
            "name", printable(report.name()),
            "path", report.path(),
            "digest", report.digest(),
            "verdict", outcome.verdict(),
            "score", report.score(),
            "files", report.files(),
            "findings", each(view.findings(report), JsonFormat::finding),
            "suppressed", each(view.suppressed(report), JsonFormat::suppressed),
            "capabilities", report.capabilities().byName(),
            "unanalysed", each(report.unanalysed(), JsonFormat::unanalysed));
    if (outcome.diff() != null) {
      skill.put("change", change(outcome.diff()));
    }
    return skill;
  }

  private static Object change(Diff diff) {
    return object(
        "status", diff.status(),
        "old_digest", diff.oldDigest(),
        "files",
            object(
                "added", diff.files().added(),
                "changed", diff.files().changed(),
                "removed", diff.files().removed()),
        "capabilities", object("gained", diff.gained().byName(), "lost", diff.lost().byName()),
        "resolved", each(diff.resolved(), JsonFormat::finding),
        "concerns", diff.concerns());
  }

  private static Map<String, @Nullable Object> finding(Finding finding) {
    return object(
        "rule", finding.rule().id(),
        "category", finding.rule().category(),
        "severity", finding.severity(),
        "file", finding.file(),
        "line", finding.line(),
        "column", finding.column(),
        "message", printable(finding.message()),
        "evidence", Wording.excerpt(finding.evidence()),
        "trace", each(finding.trace(), JsonFormat::step),
        "owasp", finding.rule().owasp(),
        "fingerprint", KnownFindings.identity(finding));
  }

  private static Object step(Finding.Step step) {
    return object(
        "file", step.file(),
        "line", step.line(),
        "column", step.column(),
        "message", printable(step.message()),
        "evidence", Wording.excerpt(step.evidence()));
  }

  private static Object suppressed(Report.Suppressed suppressed) {
    Map<String, @Nullable Object> finding = finding(suppressed.finding());
    finding.put("reason", suppressed.reason());
    return finding;
  }

  private static Object unanalysed(Unanalysed gap) {
    return object(
        "file", gap.file(), "reason", printable(gap.reason()), "needs_review", gap.couldHide());
  }

  /** Converts each item only as it is written, so that a large run is never in memory twice. */
  private static <T> List<Object> each(List<T> items, Function<T, Object> convert) {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return convert.apply(items.get(index));
      }

      @Override
      public int size() {
        return items.size();
      }
    };
  }
}
