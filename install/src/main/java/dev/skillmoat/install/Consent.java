package dev.skillmoat.install;

import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.trust.Level;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the user has agreed to beforehand, and how to ask for more.
 *
 * @param digests the exact bytes that they approve
 * @param show shows a skill before any question about it
 * @param ask puts a question; null where nobody can answer
 */
public record Consent(
    Set<Word> words,
    Set<String> digests,
    Consumer<Proposal> show,
    @Nullable Predicate<String> ask) {

  /** What can be said on a command line. */
  public enum Word {
    YES,
    ACCEPT_REVIEW,
    ACCEPT_BLOCKED,
    /** Replace another source's skill, or local edits. */
    FORCE,
    /** Change nothing, and ask nothing. */
    DRY_RUN
  }

  boolean has(Word word) {
    return words.contains(word);
  }

  /** Asks, if anyone can be asked. */
  boolean confirms(String question) {
    return ask != null && !has(Word.DRY_RUN) && ask.test(question);
  }

  /**
   * Whether the skill may be written.
   *
   * @param typed whether the user typed its source, now or when they installed it here
   */
  Outcome weigh(Proposal proposal, boolean typed) {
    Decision decision = proposal.decision();
    Reason reason = proposal.candidate.reason;
    boolean unapproved =
        decision.standing() == Standing.BLOCKED
            || proposal.verification().level() == Level.UNTRUSTED;
    boolean doubtful = unapproved || !proposal.concerns().isEmpty() || findsMore(proposal);
    boolean rejected = decision.verification().level() == Level.REJECTED;
    if (!doubtful && !rejected && proposal.isInPlace()) {
      return Outcome.of(proposal, Status.UNCHANGED, "", "");
    }
    if (doubtful || reason != Reason.LOCKED) {
      show.accept(proposal);
    }
    if (rejected) {
      var trust = decision.verification();
      return Outcome.of(proposal, Status.REFUSED, trust.reason(), "");
    }
    if (decision.standing() == Standing.BLOCKED && !has(Word.ACCEPT_BLOCKED)) {
      // Without a terminal the reader may be a model, which is not to be handed the way round.
      String hint =
          ask == null
              ? "only the user can overrule this: run it in a terminal to see how"
              : "if you have read it and want it all the same: --accept-blocked "
                  + approving(proposal);
      return Outcome.of(proposal, Status.REFUSED, decision.reason(), hint);
    }
    List<String> conflicts = proposal.conflicts();
    String conflict = String.join("; ", conflicts);
    if (!conflicts.isEmpty() && !has(Word.FORCE) && !confirms(conflict + ". Replace it?")) {
      return Outcome.of(proposal, Status.STOPPED, conflict, "to replace it, give --force");
    }
    boolean newer = proposal.diff().isPresent();
    String beyondYes = beyondYes(proposal, unapproved, typed);
    if ((!doubtful && reason != Reason.TYPED)
        || digests.contains(proposal.skill().digest())
        || (beyondYes.isEmpty() && (has(Word.YES) || has(Word.DRY_RUN)))
        || confirms((newer ? "Update " : "Install ") + proposal.name() + "?")) {
      Status done = newer ? Status.UPDATED : Status.INSTALLED;
      return Outcome.of(proposal, has(Word.DRY_RUN) ? Status.READY : done, "", "");
    }
    if (ask != null && !has(Word.DRY_RUN)) {
      return Outcome.of(proposal, Status.STOPPED, "you declined it", "");
    }
    return beyondYes.isEmpty()
        ? Outcome.of(
            proposal,
            Status.STOPPED,
            "it needs your approval",
            "give --yes, or run this in a terminal")
        : Outcome.of(
            proposal, Status.STOPPED, beyondYes, "once you have read it: " + approving(proposal));
  }

  /** Why {@code --yes} is not enough, or the empty string. */
  private String beyondYes(Proposal proposal, boolean unapproved, boolean typed) {
    Verdict verdict = proposal.decision().verdict();
    if (!proposal.concerns().isEmpty()) {
      return String.join("; ", proposal.concerns());
    }
    if (unapproved && verdict == Verdict.BLOCKED && proposal.candidate.reason != Reason.TYPED) {
      return "the scan blocks it, and you did not type its source";
    }
    if (unapproved && !typed) {
      return "nobody you trust signed it, and you did not type its source";
    }
    boolean review = (unapproved && verdict == Verdict.REVIEW) || findsMore(proposal);
    return review && verdict != Verdict.BLOCKED && !has(Word.ACCEPT_REVIEW)
        ? "the scan asks for a review, which --yes skips only with --accept-review"
        : "";
  }

  private static boolean findsMore(Proposal proposal) {
    return proposal.diff().filter(diff -> diff.verdict() != Verdict.SAFE).isPresent();
  }

  private static String approving(Proposal proposal) {
    return "--approve " + proposal.skill().digest();
  }
}
