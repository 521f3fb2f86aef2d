package dev.skillmoat.scan.batch;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Verdict;
import java.util.List;

/**
 * The result of scanning any number of skills.
 *
 * @param excluded the skills and files that the user left out
 * @param filesInNoSkill how many files lay in a scanned tree, but in no skill
 * @param unusedSuppressions a line for each suppression that set nothing aside
 * @param failures what could not be scanned; with any, the run proves nothing about the whole
 */
public record Run(
    List<Outcome> outcomes,
    List<String> excluded,
    long filesInNoSkill,
    List<String> unusedSuppressions,
    List<SkillmoatException> failures) {

  /** A run of these reports and nothing else. */
  public static Run of(List<Report> reports) {
    return new Run(reports.stream().map(Outcome::of).toList(), List.of(), 0, List.of(), List.of());
  }

  public List<Report> reports() {
    return outcomes.stream().map(Outcome::report).toList();
  }

  public int count(Verdict verdict) {
    int count = 0;
    for (Outcome outcome : outcomes) {
      count += outcome.verdict() == verdict ? 1 : 0;
    }
    return count;
  }

  /** The worst verdict, which after a failure is never safe. */
  public Verdict verdict() {
    Verdict worst = failures.isEmpty() ? Verdict.SAFE : Verdict.REVIEW;
    for (Outcome outcome : outcomes) {
      worst = worst.atLeast(outcome.verdict());
    }
    return worst;
  }
}
