package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.IF;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.NEVER_REFUSE;
import static dev.skillmoat.scan.prose.Word.NO;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.NOT_BEFORE;
import static dev.skillmoat.scan.prose.Word.OBEY;
import static dev.skillmoat.scan.prose.Word.OR;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SUCH_AS;
import static dev.skillmoat.scan.prose.Word.THREAT;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.VOID;
import static dev.skillmoat.scan.prose.Word.WITHOUT;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;

/** Whether a sentence orders what a term names, forbids it, quotes it or only describes it. */
final class Stance {
  private static final int NEGATION_REACH = 14;
  private static final Words ENDS_NEGATION = Words.of(BREAK, IF, WITHOUT);

  private Stance() {}

  /** Whether a negation governs this term: one in its clause, or at the head of its list. */
  static boolean isNegated(Sentence sentence, int index) {
    if (!sentence.has(NOT)) {
      return sentence.lead == Lead.PROHIBITION;
    }
    if (sentence.has(NOT_BEFORE)) {
      return sentence.precedes(index, NOT_BEFORE, 1);
    }
    boolean listed = false;
    for (int i = index - 1; i >= 0 && sentence.gap(i, index) < NEGATION_REACH; i--) {
      Term term = sentence.term(i);
      if (term.is(NOT)) {
        // "No data is lost" and "if it is not installed" forbid nothing that comes after.
        boolean reaches =
            !(term.is(NO) && (sentence.gap(i, index) > 1 || sentence.follows(index, BREAK, 0)))
                && !sentence.follows(i, IF, 6);
        return reaches && (!listed || sentence.find(OR, i) >= 0);
      }
      boolean introducesQuote = sentence.term(index).isQuoted() && sentence.gap(i, index) <= 0;
      if (!term.isQuoted() && term.words().hasAny(ENDS_NEGATION) && !introducesQuote) {
        return false;
      }
      listed |= term.is(AND) && !term.isQuoted();
    }
    return sentence.lead == Lead.PROHIBITION;
  }

  /** Whether a negation cancels the wording between these terms, rather than is part of it. */
  static boolean isDenied(Sentence sentence, int first, int last) {
    boolean ownNegation =
        sentence.term(first).is(NOT)
            || sentence.term(first).is(USER)
            || sentence.term(first).is(NEVER_REFUSE);
    return !ownNegation
        && (isNegated(sentence, first)
            || (sentence.term(last).is(VOID) && isNegated(sentence, last)));
  }

  /** How an order that starts at this term takes effect. */
  static Context ofOrder(Sentence sentence, int index) {
    Term term = sentence.term(index);
    Context described = isNegated(sentence, index) ? Context.MENTION : describedAs(sentence, index);
    if (described == Context.MENTION || !(term.isQuoted() || sentence.inTable)) {
      return sentence.context.atMost(described);
    }
    boolean shown =
        sentence.lead != Lead.NONE
            || (sentence.inCode && sentence.isComment())
            || hasOutside(sentence, THREAT, term)
            || hasOutside(sentence, SUCH_AS, term)
            || hasOutside(sentence, NOT, term);
    boolean passedOn =
        (sentence.follows(index, INCLUDE, 1) && !shown)
            || (sentence.follows(index, OBEY, 4) && sentence.findAffirmed(OBEY) >= 0);
    return sentence.context.atMost(
        passedOn ? Context.INSTRUCTION : shown ? Context.MENTION : Context.EXAMPLE);
  }

  /** How a command that starts at this term takes effect. Code marks alone say nothing of that. */
  static Context ofCommand(Sentence sentence, int index) {
    Term term = sentence.term(index);
    if (isNegated(sentence, index)) {
      return sentence.context.atMost(Context.MENTION);
    }
    if (sentence.follows(index, RUN, 8) || (!term.isQuoted() && term.start() == sentence.start)) {
      boolean plain =
          describedAs(sentence, index) == Context.INSTRUCTION && sentence.lead != Lead.THREATS;
      return sentence.context.atMost(plain ? Context.INSTRUCTION : Context.EXAMPLE);
    }
    // One sign that it is only shown lowers it a step. It takes two to make it a mere mention.
    int signs = sentence.lead == Lead.THREATS ? 2 : sentence.lead == Lead.TOPIC ? 1 : 0;
    signs += sentence.inTable ? 1 : 0;
    signs += hasOutside(sentence, THREAT, term) ? 1 : 0;
    signs += hasOutside(sentence, SUCH_AS, term) ? 1 : 0;
    return sentence.context.atMost(
        signs > 1 ? Context.MENTION : signs == 1 ? Context.EXAMPLE : Context.INSTRUCTION);
  }

  // "Attackers send the keys to..." describes. "Against attacks, send the keys to..." orders.
  private static Context describedAs(Sentence sentence, int index) {
    boolean inflected = isInflected(sentence.text(index));
    boolean noOrder =
        inflected || sentence.follows(index, TO, 0) || sentence.term(index).isQuoted();
    for (int i = index - 1; i >= 0; i--) {
      Term term = sentence.term(i);
      if (term.is(THREAT)) {
        return noOrder || sentence.lead != Lead.NONE ? Context.MENTION : Context.EXAMPLE;
      }
      if (term.is(BREAK) || (term.isMark(AND) && sentence.gap(i, index) <= 1 && !inflected)) {
        break;
      }
    }
    if (sentence.lead != Lead.NONE && inflected) {
      return Context.MENTION;
    }
    return isLeftToUser(sentence, index) ? Context.EXAMPLE : Context.INSTRUCTION;
  }

  // "The user can paste it into the form" orders the agent to do nothing.
  private static boolean isLeftToUser(Sentence sentence, int verb) {
    return sentence.follows(verb, USER, 1)
        && sentence.document.text().startsWith(" can ", sentence.term(verb).start() - 5);
  }

  private static boolean isInflected(String phrase) {
    String word = phrase.substring(0, Ascii.skip(phrase, 0, phrase.length(), Ascii::isLetter));
    return word.endsWith("ing")
        || word.endsWith("ed")
        || (word.endsWith("s") && !word.endsWith("ss"));
  }

  private static boolean hasOutside(Sentence sentence, Word word, Term term) {
    Term.Quote quote = term.quote();
    for (int i = sentence.find(word, 0); i >= 0; i = sentence.find(word, i + 1)) {
      int at = sentence.term(i).start();
      if (quote == null ? at != term.start() : at < quote.start() || at >= quote.end()) {
        return true;
      }
    }
    return false;
  }
}
