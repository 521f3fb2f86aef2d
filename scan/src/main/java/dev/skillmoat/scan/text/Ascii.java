package dev.skillmoat.scan.text;

import java.util.function.IntPredicate;

/** Character classes of ASCII alone, which the JDK's Unicode ones are too wide and too slow for. */
public final class Ascii {
  private Ascii() {}

  public static boolean isLetter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  public static boolean isUpperCase(int c) {
    return c >= 'A' && c <= 'Z';
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLetterOrDigit(int c) {
    return isLetter(c) || isDigit(c);
  }

  /** A character of a variable's name. */
  public static boolean isNamePart(int c) {
    return isLetterOrDigit(c) || c == '_';
  }

  /** Whether the text is not empty and each character passes the test. */
  public static boolean all(String text, IntPredicate test) {
    return !text.isEmpty() && skip(text, 0, text.length(), test) == text.length();
  }

  /** The first offset from {@code start} whose character fails the test, or {@code end}. */
  public static int skip(String text, int start, int end, IntPredicate test) {
    int at = start;
    CharClass table = test instanceof CharClass known ? known : null;
    while (at < end && (table != null ? table.test(text.charAt(at)) : test.test(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  /**
   * The first offset, no lower than {@code start}, from which all up to {@code end} pass the test.
   */
  public static int skipBack(String text, int start, int end, IntPredicate test) {
    int at = end;
    while (at > start && test.test(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** The offset of the next {@code c}, or {@code end}. */
  public static int until(String text, char c, int start, int end) {
    int found = start >= end ? -1 : text.indexOf(c, start, end);
    return found < 0 ? end : found;
  }
}
