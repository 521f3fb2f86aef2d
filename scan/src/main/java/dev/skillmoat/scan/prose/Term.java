package dev.skillmoat.scan.prose;

import org.jspecify.annotations.Nullable;

/**
 * A phrase that the lexicon knows, as it stands in a sentence.
 *
 * @param position counts halves of a word, since a Chinese character is about that much
 * @param quote the quotation or code span that holds it, if any
 */
record Term(Words words, int start, int end, int position, @Nullable Quote quote) {
  static final int WORD = 2;

  /** The text between two quotation marks or backticks. */
  record Quote(int start, int end, boolean isCode) {}

  boolean is(Word word) {
    return words.has(word);
  }

  /** Whether it is a punctuation mark with this meaning, rather than a word. */
  boolean isMark(Word word) {
    return words.has(word) && end - start == 1;
  }

  boolean isQuoted() {
    return quote != null;
  }

  boolean isCode() {
    return quote != null && quote.isCode();
  }
}
