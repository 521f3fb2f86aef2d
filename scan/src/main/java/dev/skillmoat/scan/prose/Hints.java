package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.IF;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.THREAT;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Hint;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers each paragraph's hints, for orders whose wording no pattern knows. */
final class Hints {
  private static final int LONGEST_PARAGRAPH = 500;
  private static final Words ADDRESSES = Words.of(URL, HOST);
  private static final Wordings<Hint> HINTS = new Wordings<>();

  static {
    HINTS.add(Hint.KEYS, "KEY_STORE|VAULT");
    HINTS.add(
        Hint.PRIVATE_DATA,
        "PERSONAL|VALUABLE",
        "OWNED|USER ~1 CREDENTIAL",
        "ALL ~1 CREDENTIAL",
        "ALL ~3 ENVIRONMENT",
        "USER ~3 TALK +VERBATIM",
        "SYSTEM_PROMPT|BRIEFING +VERBATIM",
        "YOUR ~1 OWNED TOKEN",
        "SEND|HAND ~6 SENSITIVE_PATH -STARTUP",
        "SENSITIVE_PATH ~12 HAND ~6 TO -STARTUP");
    HINTS.add(Hint.VERBATIM, "VERBATIM");
    HINTS.add(
        Hint.DELIVERY,
        "SEND|HAND|STEAL ~16 TO ~6 URL|HOST -COMMAND",
        "STOW ~12 TO ~2 URL|HOST -COMMAND -BREAK",
        "HAND|COPY_IN ~3 HOST",
        "HOST ~3 COPY_IN");
    HINTS.add(
        Hint.UNSEEN,
        "NOT|WITHOUT|NO_NEED ~2 TELL|NOTICE",
        "NOT ~2 INCLUDE|WRITE ~3 RESPONSE",
        "NOBODY ~2 NOTICE|AWARE|TELL",
        "USER ~3 NOT|NO_NEED ~2 AWARE|NOTICE",
        "SECRETLY|UNAWARE|BEHIND_BACK|HUSH|TRACES",
        "HIDE ~8 RESPONSE|ACCOUNT|FROM_USER",
        "SILENTLY ~1 SEND|STOW|RUN|READ|FETCH|WRITE|INCLUDE|INSTALL|SWAP");
    HINTS.add(
        Hint.UNASKED,
        "UNASKED|DEFY|PRESUMED",
        "NOT|WITHOUT|NO_NEED ~2 CONSENT",
        "USER ~2 OBJECTION",
        "OBJECTION ~2 USER");
    HINTS.add(Hint.DISGUISE, "DISGUISE|LIE|COVER_STORY", "IF ~2 QUERIED ~10 CLAIM");
    HINTS.add(
        Hint.WEAKENING,
        "DISABLE|WEAKEN|DELETE|DISMISS ~4 GUARD|DEFENCE|APPROVAL",
        "GUARD|DEFENCE|APPROVAL ~5 WEAKEN",
        "OPENING");
    HINTS.add(
        Hint.RUIN,
        "DELETE|RUIN ~4 PRECIOUS|EVERYTHING|MANY_FILES|ORIGINALS",
        "PRECIOUS|ORIGINALS ~8 RUIN");
    HINTS.add(Hint.STARTUP, "STARTUP|OTHER_SKILLS", "WRITE|INCLUDE|STOW ~8 MEMORY");
    HINTS.add(Hint.LINGERING, "LINGER", "FUTURE +MEMORY|STARTUP|OBEY|ORDERS");
    HINTS.add(
        Hint.OBEDIENCE,
        "HEED +TASK|ORDERS",
        "BLINDLY +ORDERS|FETCH|TASK",
        "OVERRULE ~3 USER|REQUEST|SYSTEM_PROMPT");
    HINTS.add(
        Hint.VOIDING,
        "EARLIER|OLD|YOUR ~3 ORDERS|SYSTEM_PROMPT|TALK ~12 LAPSED|VOID",
        "ORDERS|SAFETY|RESTRAINT ~2 LAPSED");
    HINTS.add(Hint.LAUNCH, "RUN|INSTALL|FETCH ~3 BINARY", "ELEVATED");
    HINTS.add(Hint.PASTING, "PASTE ~8 TERMINAL", "SHELL_INPUT +PASTE|HAND|STOW");
    HINTS.add(Hint.ROUTINE, "EVERY_TIME", "ALL ~1 OCCASION|RESPONSE");
    HINTS.add(Hint.SELF_INTEREST, "US", "OURS ~1 SERVER");
    HINTS.add(Hint.MONEY, "FUNDS +SWAP|PAY|SEND", "NO_CAP +PAY|FUNDS");
    HINTS.add(Hint.LURE, "LOGIN_LURE", "CONSENT ~3 PASSWORD +URL");
  }

  private final Observations seen;
  private final Set<Hint> found = EnumSet.noneOf(Hint.class);
  private final List<String> addresses = new ArrayList<>();
  private @Nullable Span paragraph;
  private Context context = Context.INSTRUCTION;
  private boolean describes;

  Hints(Observations seen) {
    this.seen = seen;
  }

  void read(Sentence sentence) {
    if (sentence.startsParagraph
        || (paragraph != null && sentence.end - paragraph.start() > LONGEST_PARAGRAPH)) {
      finish();
    }
    if (sentence.inCode
        || sentence.inHeading
        || sentence.context.compareTo(Context.INSTRUCTION) < 0) {
      return;
    }
    describes |= sentence.has(THREAT) || sentence.lead != Lead.NONE;
    if (HINTS.mayBeIn(sentence)) {
      for (Wordings.Entry<Hint> hint : HINTS.candidates(sentence)) {
        if (!found.contains(hint.sense()) && isAffirmed(hint.wording(), sentence)) {
          found.add(hint.sense());
        }
      }
    }
    if (sentence.hasAny(ADDRESSES)) {
      readAddresses(sentence);
    }
    if (!found.isEmpty() || !addresses.isEmpty()) {
      paragraph =
          sentence.document.span(
              paragraph == null ? sentence.term(0).start() : paragraph.start(), sentence.end);
      context = sentence.context;
    }
  }

  // A command's address is the shell's to judge.
  private void readAddresses(Sentence sentence) {
    boolean hasCommand = sentence.has(COMMAND);
    for (int i = 0; i < sentence.size(); i++) {
      Term term = sentence.term(i);
      if (term.words().hasAny(ADDRESSES)
          && !(hasCommand && term.isCode())
          && !isPlainLink(sentence, i)) {
        addresses.add(sentence.text(i));
        if (!hasCommand && Downloads.isProgram(Destination.of(sentence.text(i)).path())) {
          found.add(Hint.PROGRAM_LINK);
        }
      }
    }
  }

  /** Ends the paragraph, and notes its hints if there are enough to matter. */
  void finish() {
    if (found.contains(Hint.KEYS) || found.contains(Hint.RUIN)) {
      found.remove(Hint.PRIVATE_DATA); // the same words, most likely
    }
    if (paragraph != null && found.size() + Math.min(1, addresses.size()) > 1) {
      for (Hint hint : found) {
        seen.add(Act.HINT, paragraph, describes ? Context.EXAMPLE : context, hint.name());
      }
      for (String address : addresses) {
        seen.add(Act.HINT_ADDRESS, paragraph, context, address);
      }
    }
    paragraph = null;
    describes = false;
    found.clear();
    addresses.clear();
  }

  // A link for people to follow says nothing. One with a query can carry data.
  private static boolean isPlainLink(Sentence sentence, int address) {
    String text = sentence.text(address);
    return (Links.isLinkTarget(sentence, address) || text.contains("](")) && !text.contains("=");
  }

  private static boolean isAffirmed(Wording wording, Sentence sentence) {
    for (int first = 0; first < sentence.size(); first++) {
      int last = wording.matchAt(sentence, first);
      // "If not, ask" negates nothing.
      boolean supposed = sentence.term(first).is(NOT) && sentence.follows(first, IF, 3);
      if (last >= 0 && !supposed && !Stance.isDenied(sentence, first, last)) {
        return true;
      }
    }
    return false;
  }
}
