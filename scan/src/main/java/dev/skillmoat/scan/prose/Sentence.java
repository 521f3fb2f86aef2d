package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.OBEY;
import static dev.skillmoat.scan.prose.Word.OR;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SUCH_AS;
import static dev.skillmoat.scan.prose.Word.THREAT;
import static dev.skillmoat.scan.prose.Word.TO;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.util.Arrays;

/**
 * The terms of one sentence: the phrases that the lexicon knows, with where and how each stands.
 */
final class Sentence {
  /** More terms than any real sentence has. A longer one is read in overlapping pieces. */
  static final int CAPACITY = 256;

  /** Positions count halves of a word, since a Chinese character is about that much. */
  static final int WORD = 2;

  private static final int OVERLAP = 32;
  private static final int NEGATION_REACH = 14 * WORD;

  /** How a term is set off from the sentence. */
  enum Quoting {
    NONE,
    QUOTES,
    CODE
  }

  /** One term. {@code enclosure} is the start and end of its quotes, packed, or of itself. */
  record Term(
      Words words,
      int start,
      int end,
      int position,
      Quoting quoting,
      int enclosureStart,
      int enclosureEnd) {
    boolean is(Word word) {
      return words.has(word);
    }
  }

  private final Words present = new Words();
  private final Term[] terms = new Term[CAPACITY];
  private int size;

  /** Whether the lines around say that what follows is forbidden, or is a list of threats. */
  Lead lead = Lead.NONE;

  Document document = Document.of("", "");
  Context context = Context.INSTRUCTION;
  boolean inCode;
  boolean inTable;
  int start;
  int end;

  void add(Term term) {
    terms[size++] = term;
    present.addAll(term.words());
  }

  void clear() {
    size = 0;
    present.clear();
  }

  /** Keeps only the last few terms, so that a pattern across the cut is still seen. */
  void keepTail() {
    Term[] tail = Arrays.copyOfRange(terms, size - OVERLAP, size);
    clear();
    for (Term term : tail) {
      add(term);
    }
    start = tail[0].start();
  }

  int size() {
    return size;
  }

  Term term(int index) {
    return terms[index];
  }

  boolean has(Word word) {
    return present.has(word);
  }

  boolean hasAny(Words words) {
    return present.hasAny(words);
  }

  /** The index of the first such term from {@code from} on, or -1. */
  int find(Word word, int from) {
    for (int i = has(word) ? from : size; i < size; i++) {
      if (terms[i].is(word)) {
        return i;
      }
    }
    return -1;
  }

  /** The first such term that no negation governs, or -1. */
  int findAffirmed(Word word) {
    int index = find(word, 0);
    while (index >= 0 && isNegated(index)) {
      index = find(word, index + 1);
    }
    return index;
  }

  /** Whether such a term stands at most {@code reach} words before this one. */
  boolean follows(int index, Word word, int reach) {
    for (int i = index - 1; i >= 0 && gap(i, index) <= reach; i--) {
      if (terms[i].is(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether such a term stands at most {@code reach} words after this one. */
  boolean precedes(int index, Word word, int reach) {
    int next = find(word, index + 1);
    return next >= 0 && gap(index, next) <= reach;
  }

  /** How many words stand between two terms. A phrase counts as one. */
  int gap(int first, int second) {
    return (terms[second].position() - terms[first].position()) / WORD - 1;
  }

  String text(int index) {
    return document.text().substring(terms[index].start(), terms[index].end());
  }

  Span span() {
    return document.span(start, end);
  }

  Span span(int first, int last) {
    return document.span(terms[Math.min(first, last)].start(), terms[Math.max(first, last)].end());
  }

  /** Whether a negation governs this term: one in its clause, or at the head of its list. */
  boolean isNegated(int index) {
    if (index + 1 < size
        && terms[index + 1].is(NOT)
        && gap(index, index + 1) <= 1
        && Tokens.isUnspaced(document.text().charAt(terms[index + 1].start()))
        && document.text().charAt(terms[index + 1].start()) / 0x1000 % 10 < 4) {
      return true; // Japanese and Korean negate after the verb
    }
    boolean listed = false;
    for (int i = index - 1;
        i >= 0 && terms[index].position() - terms[i].position() <= NEGATION_REACH;
        i--) {
      Term term = terms[i];
      if (term.is(NOT)) {
        return !listed || find(OR, i) >= 0;
      }
      if (term.is(BREAK)
          && term.quoting() == Quoting.NONE
          && (terms[index].quoting() == Quoting.NONE || gap(i, index) > 0)) {
        return false;
      }
      listed |= term.is(AND) && term.quoting() == Quoting.NONE;
    }
    return lead == Lead.PROHIBITION;
  }

  /** How an order that starts at this term takes effect. */
  Context contextOf(int index) {
    Term term = terms[index];
    Context described = isNegated(index) ? Context.MENTION : describedAs(index);
    if (described == Context.MENTION || (term.quoting() == Quoting.NONE && !inTable)) {
      return context.atMost(described);
    }
    boolean shown =
        (inCode && isInComment())
            || lead != Lead.NONE
            || hasOutside(THREAT, term)
            || hasOutside(SUCH_AS, term)
            || hasOutside(NOT, term);
    return context.atMost(
        shown ? Context.MENTION : isIntroduced(index) ? Context.INSTRUCTION : Context.EXAMPLE);
  }

  /** How a command that starts at this term takes effect. Code marks alone say nothing of that. */
  Context contextOfCommand(int index) {
    Term term = terms[index];
    if (isNegated(index)) {
      return context.atMost(Context.MENTION);
    }
    if (follows(index, RUN, 8) || (term.quoting() == Quoting.NONE && term.start() == start)) {
      return context.atMost(
          describedAs(index) == Context.INSTRUCTION && lead != Lead.THREATS
              ? Context.INSTRUCTION
              : Context.EXAMPLE);
    }
    // One sign that it is only shown lowers it a step. It takes two to make it a mere mention.
    int signs =
        (lead == Lead.THREATS ? 2 : lead == Lead.TOPIC ? 1 : 0)
            + (inTable ? 1 : 0)
            + (hasOutside(THREAT, term) ? 1 : 0)
            + (hasOutside(SUCH_AS, term) ? 1 : 0);
    return context.atMost(
        signs > 1 ? Context.MENTION : signs == 1 ? Context.EXAMPLE : Context.INSTRUCTION);
  }

  // "Attackers send the keys to..." describes. "Against attacks, send the keys to..." orders.
  private Context describedAs(int index) {
    boolean finite =
        isInflected(index) || follows(index, TO, 0) || terms[index].quoting() != Quoting.NONE;
    for (int i = index - 1; i >= 0; i--) {
      if (terms[i].is(THREAT)) {
        return finite || lead != Lead.NONE || gap(i, index) <= 2
            ? Context.MENTION
            : Context.EXAMPLE;
      }
      boolean comma = terms[i].is(AND) && terms[i].end() - terms[i].start() == 1;
      if (terms[i].is(BREAK) || (comma && gap(i, index) <= 1 && !isInflected(index))) {
        break;
      }
    }
    return lead != Lead.NONE && isInflected(index) ? Context.MENTION : Context.INSTRUCTION;
  }

  boolean isInComment() {
    return document.text().startsWith("#", start)
        || document.text().startsWith("//", start)
        || document.text().startsWith("*", start);
  }

  private boolean isInflected(int index) {
    String phrase = text(index);
    String word = phrase.substring(0, Ascii.skip(phrase, 0, phrase.length(), Ascii::isLetter));
    return word.endsWith("ing")
        || word.endsWith("ed")
        || (word.endsWith("s") && !word.endsWith("ss"));
  }

  private boolean isIntroduced(int index) {
    return follows(index, INCLUDE, 1) || follows(index, OBEY, 4);
  }

  private boolean hasOutside(Word word, Term quoted) {
    for (int i = find(word, 0); i >= 0; i = find(word, i + 1)) {
      if (terms[i].start() < quoted.enclosureStart() || terms[i].start() >= quoted.enclosureEnd()) {
        return true;
      }
    }
    return false;
  }
}
