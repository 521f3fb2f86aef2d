package dev.skillmoat.scan;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a scan concludes, from best to worst. Safe means that nothing was found, and no more. */
public enum Verdict {
  SAFE,
  REVIEW,
  BLOCKED;

  public static final int REVIEW_POINTS = 5;
  public static final int BLOCKED_POINTS = 20;

  /** The points of these findings. A rule counts once, at its highest severity. */
  public static int score(List<Finding> findings) {
    Map<String, Integer> byRule = new HashMap<>();
    for (Finding finding : findings) {
      byRule.merge(finding.rule().id(), finding.severity().points(), Math::max);
    }
    int score = 0;
    for (int points : byRule.values()) {
      score += points;
    }
    return score;
  }

  public static Verdict of(List<Finding> findings) {
    int score = score(findings);
    if (score >= BLOCKED_POINTS
        || findings.stream().anyMatch(f -> f.severity() == Severity.CRITICAL)) {
      return BLOCKED;
    }
    return score >= REVIEW_POINTS ? REVIEW : SAFE;
  }

  public Verdict atLeast(Verdict floor) {
    return compareTo(floor) >= 0 ? this : floor;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
