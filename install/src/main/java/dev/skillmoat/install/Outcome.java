package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.source.Unacceptable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of one skill. The texts may quote a stranger.
 *
 * @param digest empty if its bytes were never had
 * @param proposal null unless it was weighed
 */
public record Outcome(
    String name,
    Status status,
    String digest,
    String reason,
    String hint,
    @Nullable Proposal proposal) {

  /** From best to worst. */
  public enum Status {
    UNCHANGED(0),
    /** A dry run would have written it. */
    READY(0),
    INSTALLED(0),
    UPDATED(0),
    REMOVED(0),
    /** It waits for the user's word. */
    STOPPED(1),
    /** Revoked, blocked, or not the bytes that were signed or locked. */
    REFUSED(2),
    FAILED(3);

    private final int exitCode;

    Status(int exitCode) {
      this.exitCode = exitCode;
    }

    public int exitCode() {
      return exitCode;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public boolean isGood() {
    return status.exitCode == 0;
  }

  static Outcome of(String name, Status status, String digest, String reason) {
    return new Outcome(name, status, digest, reason, "", null);
  }

  static Outcome of(Proposal proposal, Status status, String reason, String hint) {
    return new Outcome(proposal.name(), status, proposal.skill().digest(), reason, hint, proposal);
  }

  /** A skill that could not be had. */
  public static Outcome of(String name, SkillmoatException failure) {
    Status status = failure instanceof Unacceptable ? Status.REFUSED : Status.FAILED;
    return new Outcome(name, status, "", failure.getMessage(), failure.hint(), null);
  }
}
