package dev.skillmoat.scan.text;

import java.util.HexFormat;
import java.util.function.IntPredicate;

/**
 * A test of characters with its answers for ASCII in a table, which {@link Ascii#skip} reads
 * directly.
 */
public final class CharClass implements IntPredicate {
  public static final CharClass VISIBLE = new CharClass(c -> c > ' ');
  public static final CharClass ALPHANUMERIC = new CharClass(Character::isLetterOrDigit);
  public static final CharClass HEX_DIGIT = new CharClass(HexFormat::isHexDigit);

  private final boolean[] ascii;
  private final IntPredicate beyondAscii;

  public CharClass(IntPredicate test) {
    this.beyondAscii = test;
    this.ascii = table(test);
  }

  /** The test's answer for each ASCII character. */
  public static boolean[] table(IntPredicate test) {
    boolean[] answers = new boolean[128];
    for (int c = 0; c < answers.length; c++) {
      answers[c] = test.test(c);
    }
    return answers;
  }

  @Override
  public boolean test(int c) {
    return c < 128 ? ascii[c] : beyondAscii.test(c);
  }
}
