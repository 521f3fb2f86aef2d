package dev.skillmoat.audit.model;

import static java.util.stream.Collectors.joining;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Opinion;
import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.skill.Skill;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks a model about each part of one skill, and keeps the findings that can be checked. */
public final class ModelReview {
  private static final RuleInfo RULE =
      new RuleInfo(
          "model-review",
          "model",
          Severity.HIGH,
          "",
          "A language model, asked for a second opinion, objects to this line",
          "A model can notice harm that no rule describes. It can also be wrong, or be misled.",
          "",
          "This is a model's opinion: read the line and judge it yourself.");

  // No model blocks a skill on its word alone.
  private static final Map<String, Severity> SEVERITIES =
      Map.of(
          "critical",
          Severity.HIGH,
          "high",
          Severity.HIGH,
          "medium",
          Severity.MEDIUM,
          "low",
          Severity.LOW,
          "info",
          Severity.INFO);
  private static final int LONGEST_EVIDENCE = 180;

  private final Endpoint endpoint;
  private final Map<String, Finding> byPlace = new LinkedHashMap<>();
  private int unusable;

  private ModelReview(Endpoint endpoint) {
    this.endpoint = endpoint;
  }

  /** The model's findings. After a failure, those made before it, and the reason. */
  public static Opinion of(Skill skill, Endpoint endpoint) {
    var review = new ModelReview(endpoint);
    String failure = null;
    try {
      review.read(skill);
    } catch (SkillmoatException e) {
      failure = "the model's review is incomplete: " + e.getMessage();
    }
    return new Opinion(List.copyOf(review.byPlace.values()), failure);
  }

  private void read(Skill skill) {
    for (List<Line> part : Parts.of(skill)) {
      String reply = endpoint.ask(Question.INSTRUCTIONS, Question.data(skill, part));
      Node claims = Endpoint.parse(unwrapped(reply)).get("findings");
      if (!claims.isList()) {
        throw new SkillmoatException("the reply has no list of findings");
      }
      for (Node claim : claims.items()) {
        finding(claim, part).ifPresentOrElse(this::keep, () -> unusable++);
      }
    }
    if (unusable > 0) {
      throw new SkillmoatException(
          Text.count(unusable, "finding")
              + " lacked a real file and line, a severity or a message");
    }
  }

  private void keep(Finding finding) {
    byPlace.merge(
        finding.line() + ":" + finding.file(),
        finding,
        (first, next) -> first.severity().isAtLeast(next.severity()) ? first : next);
  }

  private Optional<Finding> finding(Node claim, List<Line> part) {
    List<Line> pieces =
        part.stream()
            .filter(line -> Integer.toString(line.number()).equals(claim.get("line").text()))
            .filter(line -> line.shownFile().equals(claim.get("file").text()))
            .toList();
    Severity severity = SEVERITIES.get(claim.get("severity").text().toLowerCase(Locale.ROOT));
    String message = endpoint.quote(claim.get("message").text());
    if (pieces.isEmpty() || severity == null || message.isEmpty()) {
      return Optional.empty();
    }
    Line line = pieces.getFirst();
    String evidence =
        Evidence.line(pieces.stream().map(Line::text).collect(joining()), LONGEST_EVIDENCE);
    return Optional.of(
        new Finding(
            RULE,
            severity,
            line.file(),
            line.number(),
            1,
            "the model says: " + message,
            evidence,
            List.of(),
            line.fingerprint()));
  }

  /** The reply without the reasoning and the code fence that many models put around it. */
  private static String unwrapped(String reply) {
    String text = reply.strip().replaceFirst("(?s)^<think>.*?</think>", "").strip();
    return text.replaceFirst("(?s)^```(?:json)?(.*)```$", "$1");
  }
}
