package dev.skillmoat.scan.prose;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The terms of one sentence. One instance is filled again and again, so it must not be kept. */
final class Sentence {
  /** More terms than any real sentence has. A longer one is read in overlapping pieces. */
  static final int CAPACITY = 256;

  private static final int OVERLAP = 32;
  private static final int LONGEST_PATH = 100;

  private final Words present = new Words();
  private final Term[] terms = new Term[CAPACITY];
  private int size;

  Document document = Document.of("", "");
  Context context = Context.INSTRUCTION;
  Lead lead = Lead.NONE;
  boolean inCode;
  boolean inTable;
  boolean inHeading;

  /**
   * Whether a blank line, a heading or a row of a table has come since the last sentence with
   * terms.
   */
  boolean startsParagraph;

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

  Words meanings() {
    return present;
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
    while (index >= 0 && Stance.isNegated(this, index)) {
      index = find(word, index + 1);
    }
    return index;
  }

  /** Whether such a term stands at most {@code reach} words before this one. */
  boolean follows(int index, Word word, int reach) {
    for (int i = has(word) ? index - 1 : -1; i >= 0 && gap(i, index) <= reach; i--) {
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
    return Math.abs(terms[second].position() - terms[first].position()) / Term.WORD - 1;
  }

  /** Whether the term is Chinese, Japanese or Korean, where words come in another order. */
  boolean isUnspaced(int index) {
    return Tokens.isUnspaced(document.chars()[terms[index].start()]);
  }

  /** Whether the sentence is a comment among code. */
  boolean isComment() {
    String text = document.text();
    return text.startsWith("#", start)
        || text.startsWith("//", start)
        || text.startsWith("*", start);
  }

  String text(int index) {
    return document.text().substring(terms[index].start(), terms[index].end());
  }

  /** The whole path of which this term is a part. */
  String path(int index) {
    String text = document.text();
    IntPredicate inPath = c -> Ascii.isNamePart(c) || "./~-$\\".indexOf(c) >= 0;
    int first =
        Ascii.skipBack(
            text, Math.max(0, terms[index].start() - LONGEST_PATH), terms[index].start(), inPath);
    int last =
        Ascii.skip(
            text,
            terms[index].end(),
            Math.min(text.length(), terms[index].end() + LONGEST_PATH),
            inPath);
    return text.substring(first, text.charAt(last - 1) == '.' ? last - 1 : last);
  }

  Span span() {
    return document.span(start, end);
  }

  Span span(int first, int last) {
    return document.span(terms[Math.min(first, last)].start(), terms[Math.max(first, last)].end());
  }
}
