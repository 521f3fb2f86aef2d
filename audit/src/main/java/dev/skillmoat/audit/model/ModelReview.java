package dev.skillmoat.audit.model;

import static java.util.stream.Collectors.joining;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Opinion;
import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.skill.Skill;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Asks a model about each part of one skill, and keeps the findings that can be checked. */
public final class ModelReview {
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
  private static final String END_OF_THOUGHT = "</think>";
  // No string in JSON spans lines, so a fence that a message quotes is at neither end of one.
  private static final Pattern FENCE = Pattern.compile("(?im)^ ?```(?:json)?|```$");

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
            Opinion.RULE,
            severity,
            line.file(),
            line.number(),
            1,
            "the model says: " + message,
            evidence,
            List.of(),
            Opinion.fingerprint(line.whole())));
  }

  /** The reply without the reasoning, the code fence and the remarks that many models add. */
  private static String unwrapped(String reply) {
    // Some servers put the opening tag in the prompt, so only the closing one comes back.
    String start = reply.stripLeading();
    int thought =
        start.startsWith("{") || start.startsWith("```") ? -1 : reply.indexOf(END_OF_THOUGHT);
    String text = thought < 0 ? reply : reply.substring(thought + END_OF_THOUGHT.length());
    String[] fenced = FENCE.split(text, -1);
    return fenced.length == 3 ? fenced[1] : text;
  }
}
