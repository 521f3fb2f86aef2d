package dev.skillmoat.audit.cost;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Counts o200k_base tokens. The text is cut where no token can span, and each piece's count is
 * remembered, since most words have been seen before.
 */
public final class Tokens {
  public static final String TOKENIZER = "o200k_base";

  private static final int SLOTS = 1 << 19;
  // An unbroken run is slow to count. Cutting it anyway is off by a token or so.
  private static final int LONGEST_PIECE = 8192;
  private static final long COUNT_MASK = 0xFF;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  // Secret, so that no text can be made to take another's count.
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  /** A piece's hash with its count in the low byte: one read of memory answers a look-up. */
  private static final AtomicLongArray REMEMBERED = new AtomicLongArray(SLOTS);

  private Tokens() {}

  /** Starts loading the vocabulary, so that a caller can do other work meanwhile. */
  public static void preload() {
    Thread.ofPlatform().daemon().start(() -> count("a"));
  }

  public static int count(String text) {
    char[] chars = text.toCharArray();
    int tokens = 0;
    int start = 0;
    long hash = SEED;
    for (int i = 0; i < chars.length; i++) {
      if ((i > 1 && startsPiece(chars, i)) || i - start == LONGEST_PIECE) {
        tokens += count(text, start, i, hash);
        start = i;
        hash = SEED;
      }
      hash = mix(hash, chars[i]);
    }
    return tokens + count(text, start, chars.length, hash);
  }

  static long mix(long hash, int unit) {
    long product = (hash ^ unit) * GOLDEN_RATIO;
    return product ^ (product >>> 29);
  }

  // The tokenizer's own first step splits at these places, whatever surrounds them.
  private static boolean startsPiece(char[] chars, int i) {
    char c = chars[i];
    char before = chars[i - 1];
    if (isLower(before) && isLower(c)) {
      return false;
    }
    if (c == ' ') {
      return isVisible(before) || (i + 1 < chars.length && isVisible(chars[i + 1]));
    }
    if (c > '~' || !isVisible(before)) {
      return before == '\n' && isVisible(c) && c != '/';
    }
    if (isDigit(before) || isDigit(c)) {
      return isDigit(before) != isDigit(c);
    }
    char earlier = chars[i - 2];
    if (isLetter(before)) {
      return isLetter(c) ? isLower(before) && earlier != '\'' : c != '\'';
    }
    // One mark goes with the word after it; a run of marks, or one after a space, stands alone.
    return isLetter(c) && (earlier == ' ' || (isMark(earlier) && earlier != '/'));
  }

  private static int count(String text, int start, int end, long hash) {
    int slot = (int) (hash >>> 32) & (SLOTS - 1);
    long known = REMEMBERED.getOpaque(slot);
    if ((known & ~COUNT_MASK) == (hash & ~COUNT_MASK)) {
      return (int) (known & COUNT_MASK);
    }
    int tokens = Vocabulary.count(text.substring(start, end));
    if (tokens <= COUNT_MASK) {
      REMEMBERED.setOpaque(slot, (hash & ~COUNT_MASK) | tokens);
    }
    return tokens;
  }

  private static boolean isVisible(char c) {
    return c > ' ' && c <= '~';
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static boolean isLetter(char c) {
    return isLower(c) || (c >= 'A' && c <= 'Z');
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isMark(char c) {
    return isVisible(c) && !isLetter(c) && !isDigit(c);
  }
}
