package dev.skillmoat.audit;

import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.audit.outline.Api;
import dev.skillmoat.base.Json;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the audit of one skill found.
 *
 * @param name null where the skill has none, or one that is not fit to repeat
 * @param scores one for each aspect, in their order
 * @param report the scan behind the security score
 */
public record Audit(
    Mode mode,
    @Nullable String name,
    String skillHash,
    Subject.Coverage coverage,
    Map<Aspect, Score> scores,
    ContextCost cost,
    Report report,
    Api api) {

  /** The weighted mean of the scores that ran. */
  public int score() {
    int sum = 0;
    int weights = 0;
    for (Map.Entry<Aspect, Score> score : scores.entrySet()) {
      Integer value = score.getValue().value();
      if (value != null) {
        sum += value * score.getKey().percent();
        weights += score.getKey().percent();
      }
    }
    return Math.round((float) sum / weights);
  }

  public AuditVerdict verdict() {
    return AuditVerdict.of(score(), worstOf(issues()), report.verdict());
  }

  /** The skill's digest, where the audit covers all of it. */
  public @Nullable String digest() {
    return coverage == Subject.Coverage.WHOLE_SKILL ? report.digest() : null;
  }

  /** Worst first. */
  public List<Issue> issues() {
    List<Issue> issues = new ArrayList<>();
    scores.values().forEach(score -> issues.addAll(score.issues()));
    if (cost.isWasteful()) {
      issues.add(new Issue(Severity.LOW, "context_cost", cost.recommendation()));
    }
    issues.sort(Comparator.comparing(Issue::severity).reversed());
    return issues;
  }

  /** What the audit does not vouch for. */
  public List<String> limitations() {
    List<String> limitations = new ArrayList<>();
    limitations.add(
        switch (coverage) {
          case SKILL_MD -> "Covers the SKILL.md text only, and no script or other file beside it.";
          case WHOLE_SKILL -> "Covers the files in skill_digest, and nothing that they download.";
          case PART_OF_SKILL -> "Covers only those of the skill's files that could be read.";
        });
    limitations.add("A pass means that nothing was found; it does not prove the skill safe.");
    limitations.add("The author and other metadata are the skill's own word.");
    limitations.add(livenessLimitation());
    return limitations;
  }

  private String livenessLimitation() {
    if (mode == Mode.SAFE_STATIC) {
      return "No endpoint was called.";
    }
    if (report.verdict() == Verdict.BLOCKED) {
      return "No endpoint was called, since the scan blocks the skill.";
    }
    return scores.getOrDefault(Aspect.LIVENESS, Liveness.NOT_TESTED).value() == null
        ? "No endpoint could be called safely."
        : "Endpoints were asked once, by GET or HEAD; their answers were not checked.";
  }

  /** The API's audit, less its id, time and certificate. A model narrows the costs to itself. */
  public Map<String, @Nullable Object> toJson(@Nullable String model) {
    var json =
        Json.object(
            "mode", mode,
            "skill_name", name,
            "skill_hash", skillHash,
            "skill_digest", digest(),
            "covers", coverage,
            "overall_score", score(),
            "verdict", verdict());
    scores.forEach((aspect, score) -> json.put(aspect.toString(), score.toJson()));
    json.put("context_cost", cost.toJson(model));
    json.put(
        "issues",
        issues().stream()
            .map(i ->
                Json.object("severity", i.severity(), "msg", i.message(), "module", i.module()))
            .toList());
    json.put("limitations", limitations());
    return json;
  }

  static Severity worstOf(List<Issue> issues) {
    return issues.stream().map(Issue::severity).reduce(Severity.INFO, Severity::atLeast);
  }
}
