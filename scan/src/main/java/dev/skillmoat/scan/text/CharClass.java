package dev.skillmoat.scan.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntPredicate;

/** A test of characters with its answers for ASCII in a table, for the loops that run most. */
public final class CharClass {
  public static final CharClass VISIBLE = new CharClass(c -> c > ' ');
  public static final CharClass ALPHANUMERIC = new CharClass(Character::isLetterOrDigit);
  public static final CharClass HEX_DIGIT = new CharClass(HexFormat::isHexDigit);

  private final boolean[] ascii;
  private final IntPredicate test;

  public CharClass(IntPredicate test) {
    this.test = test;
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

  public boolean has(char c) {
    return c < 128 ? ascii[c] : test.test(c);
  }

  /** The first offset from {@code start} whose character is not of this class, or {@code end}. */
  public int skip(String text, int start, int end) {
    int at = start;
    while (at < end && has(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The longest runs of these characters. */
  public List<String> runs(String text) {
    List<String> runs = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = skip(text, start, text.length());
      if (end > start) {
        runs.add(text.substring(start, end));
      }
    }
    return runs;
  }
}
