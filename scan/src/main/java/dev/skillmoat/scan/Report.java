package dev.skillmoat.scan;

import java.util.List;

/**
 * What the scan of one skill found.
 *
 * @param path where the skill was read from
 * @param files how many files it has
 * @param findings those that count, worst first
 * @param suppressed those that the user's policy or baseline set aside
 */
public record Report(
    String name,
    String path,
    String digest,
    int files,
    List<Finding> findings,
    List<Suppressed> suppressed,
    Capabilities capabilities,
    List<Unanalysed> unanalysed) {

  /** A finding that does not count, and why. */
  public record Suppressed(Finding finding, String reason) {}

  public int score() {
    return Verdict.score(findings);
  }

  public Verdict verdict() {
    boolean incomplete = unanalysed.stream().anyMatch(Unanalysed::couldHide);
    return Verdict.of(findings).atLeast(incomplete ? Verdict.REVIEW : Verdict.SAFE);
  }
}
