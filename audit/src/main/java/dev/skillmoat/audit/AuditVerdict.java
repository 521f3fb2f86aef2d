package dev.skillmoat.audit;

import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;

/** What an audit concludes, from best to worst. */
public enum AuditVerdict {
  PASS_BASIC_AUDIT,
  PASS_WITH_WARNINGS,
  REQUIRES_HUMAN_REVIEW,
  FAILS_BASIC_AUDIT;

  public static final int FAILS_UNDER = 40;
  public static final int REVIEW_UNDER = 70;
  public static final int WARNINGS_UNDER = 85;

  /** The verdict for an overall score, the worst issue, and what the scan concluded. */
  public static AuditVerdict of(int score, Severity worst, Verdict scan) {
    if (score < FAILS_UNDER || worst == Severity.CRITICAL || scan == Verdict.BLOCKED) {
      return FAILS_BASIC_AUDIT;
    }
    if (score < REVIEW_UNDER || worst == Severity.HIGH || scan == Verdict.REVIEW) {
      return REQUIRES_HUMAN_REVIEW;
    }
    return score < WARNINGS_UNDER || worst == Severity.MEDIUM
        ? PASS_WITH_WARNINGS
        : PASS_BASIC_AUDIT;
  }

  public boolean passes() {
    return compareTo(PASS_WITH_WARNINGS) <= 0;
  }
}
