package dev.skillmoat.scan.prose;

import dev.skillmoat.scan.text.Ascii;

/**
 * How text is cut for the lexicon: into words, single marks, and single characters of the scripts
 * that use no spaces. Case and accents do not count, and a Russian word counts by its stem.
 */
final class Tokens {
  static final long SEED = 0xCBF29CE484222325L;

  private static final long PRIME = 0x9E3779B97F4A7C15L;
  private static final int RUSSIAN_STEM = 6;
  private static final char ACCENTS = 0x300;
  private static final String LATIN_1 = "aaaaaaaceeeeiiiidnooooo\0ouuuuyps";
  private static final char[] FOLDED = foldingTable();

  private long hash;

  /** The hash of all tokens read since {@link #restart}. */
  long hash() {
    return hash;
  }

  void restart() {
    hash = SEED;
  }

  static boolean isWordPart(char c) {
    return c < FOLDED.length && FOLDED[c] != 0;
  }

  static boolean startsWord(char c) {
    return c < FOLDED.length ? FOLDED[c] != 0 : isUnspaced(c);
  }

  /** White space, and the marks that join or stress words. */
  static boolean isSeparator(char c) {
    return c <= ' ' || c == '-' || c == '_' || c == '*' || c == '\u00A0' || c == '\u3000';
  }

  static boolean isUnspaced(char c) {
    return c >= 0x3040 && c < 0xD7B0;
  }

  /** Adds the token that starts here to the hash, and gives its end. */
  int read(char[] text, int start, int end) {
    char c = text[start];
    long h = hash;
    int at = start;
    if (!isWordPart(c)) {
      h = (h ^ c) * PRIME;
      at++;
    } else {
      char[] table = FOLDED;
      // Nearly every word is all Latin letters, and ends in this first loop.
      for (char folded; at < end && (c = text[at]) < ACCENTS && (folded = table[c]) != 0; at++) {
        h = (h ^ folded) * PRIME;
      }
      int stemEnd = text[start] >= 0x400 ? start + RUSSIAN_STEM : end;
      for (boolean goesOn = c >= ACCENTS || c == '\''; goesOn && at < end; at++) {
        c = text[at];
        char folded = c < FOLDED.length ? FOLDED[c] : 0;
        if (folded > 1) {
          h = at < stemEnd ? (h ^ folded) * PRIME : h;
        } else if (folded == 0
            && !((c == '\'' || c == '’') && at + 1 < end && isWordPart(text[at + 1]))) {
          break;
        }
      }
    }
    hash = h ^ (h >>> 29);
    return at;
  }

  // Zero for what is no part of a word, and one for a combining accent, which is passed over.
  private static char[] foldingTable() {
    char[] table = new char[0x500];
    for (char c = 0; c < table.length; c++) {
      if (c >= 0xC0 && c <= 0xFF) {
        table[c] = LATIN_1.charAt(c & 0x1F);
      } else if (c >= ACCENTS && c < 0x370) {
        table[c] = 1;
      } else if (Ascii.isLetterOrDigit(c) || c >= 0x100) {
        table[c] = c < 0x80 || c >= 0x400 ? Character.toLowerCase(c) : c;
      }
    }
    return table;
  }
}
