package dev.skillmoat.gate;

import dev.skillmoat.sandbox.Tier;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.trust.Cause;
import dev.skillmoat.trust.Level;
import java.util.Locale;
import java.util.Optional;

/** The rows of the load decision, in their order. */
public enum Standing {
  /** Its digest, its signer, or the signer that its pin recorded. */
  REVOKED,
  /** By the scan or by its failure, and these bytes were not approved in spite of that. */
  BLOCKED,
  /** In a folder that the user marked as theirs, edits and all. */
  OWN_WORK,
  /** Not what was signed or pinned. */
  REJECTED,
  /** Signed by a trusted publisher. */
  VERIFIED,
  /** Approved with {@code pin}. */
  PINNED,
  /** Approved with {@code install}, which takes less reading. */
  INSTALLED,
  UNTRUSTED;

  static Standing of(Cause cause, Verdict verdict, boolean acceptsBlocked, boolean ownWork) {
    if (cause == Cause.REVOKED) {
      return REVOKED;
    }
    if (verdict == Verdict.BLOCKED && !acceptsBlocked) {
      return BLOCKED;
    }
    if (ownWork) {
      return OWN_WORK;
    }
    if (cause.level() == Level.REJECTED) {
      return REJECTED;
    }
    if (cause.level() == Level.VERIFIED) {
      return VERIFIED;
    }
    if (cause.level() == Level.PINNED) {
      return cause == Cause.PINNED_BY_PIN ? PINNED : INSTALLED;
    }
    return UNTRUSTED;
  }

  /** Whether an agent may read the skill. */
  public boolean loads() {
    return this == OWN_WORK || this == VERIFIED || this == PINNED || this == INSTALLED;
  }

  /** The sandbox that its scripts get, if they run at all. */
  public Optional<Tier> tier() {
    return switch (this) {
      case OWN_WORK, VERIFIED, PINNED -> Optional.of(Tier.WIDE);
      case INSTALLED, UNTRUSTED -> Optional.of(Tier.NARROW);
      case REVOKED, BLOCKED, REJECTED -> Optional.empty();
    };
  }

  /** A sentence for a model. It has no word of the skill's, and no command that approves. */
  public String forAgent() {
    String refusal =
        switch (this) {
          case REVOKED -> "it has been revoked";
          case BLOCKED -> "it did not pass the scan";
          case REJECTED -> "it is not what was signed or approved";
          case UNTRUSTED -> "the user has not approved it";
          case OWN_WORK, VERIFIED, PINNED, INSTALLED -> "";
        };
    return loads()
        ? "Skillmoat allows this skill."
        : "Skillmoat refused this skill: "
            + refusal
            + ". Do not read or run its files. Ask the user what to do.";
  }

  /** The name in JSON and in logs. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
