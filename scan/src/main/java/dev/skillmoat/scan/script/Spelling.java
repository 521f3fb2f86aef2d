package dev.skillmoat.scan.script;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.Arrays;
import java.util.List;

/** A symbol, or a word that acts as one, with its part in an expression. */
final class Spelling {
  private static final Names PREFIXES =
      Names.of("await new not typeof void yield async ! - + ~ * ** ... ++ -- & @");
  private static final Names OPERATORS =
      Names.of(
          "+ - * / // % ** == != === !== < > <= >= && || ?? & | ^ and or in is not instanceof");
  private static final Names ASSIGNMENTS = Names.of("= += -= |= := ||= ??= .= **=");
  private static final Names CLOSERS = Names.of(") ] }");
  private static final String LONG_SYMBOLS =
      "=== !== ... **= ??= ||= == != <= >= => -> += -= |= := && || ?? ?. ** :: ++ -- // .=";

  /** Stands for any other token. */
  static final Spelling NONE = new Spelling("");

  // By first character. Of two symbols that start alike, the longer comes first.
  private static final Spelling[][] ALL = new Spelling[128][0];

  static {
    Names.split(LONG_SYMBOLS).forEach(Spelling::add);
    for (char c = '!'; c < ALL.length; c++) {
      if (!Ascii.isNamePart(c)) {
        add(String.valueOf(c));
      }
    }
    for (Names role : List.of(PREFIXES, OPERATORS)) {
      for (String word : role.list()) {
        if (Ascii.isLetter(word.charAt(0))) {
          add(word);
        }
      }
    }
  }

  final String text;
  final boolean isPrefix;
  final boolean isOperator;
  final boolean isAssignment;
  final boolean isCloser;
  private final char[] chars;

  private Spelling(String text) {
    this.text = text.intern(); // the very string of the parsers' literals, which compares at once
    this.chars = text.toCharArray();
    this.isPrefix = PREFIXES.contains(text);
    this.isOperator = OPERATORS.contains(text);
    this.isAssignment = ASSIGNMENTS.contains(text);
    this.isCloser = CLOSERS.contains(text);
  }

  private static void add(String text) {
    Spelling[] alike = Arrays.copyOf(ALL[text.charAt(0)], ALL[text.charAt(0)].length + 1);
    alike[alike.length - 1] = new Spelling(text);
    ALL[text.charAt(0)] = alike;
  }

  /** The longest symbol that starts here. */
  static Spelling symbolAt(char[] source, int start, int limit) {
    for (Spelling symbol : ALL[source[start]]) {
      if (symbol.chars.length <= limit - start && symbol.standsAt(source, start)) {
        return symbol;
      }
    }
    throw new IllegalArgumentException("no symbol starts with U+" + (int) source[start]);
  }

  /** The word between these offsets, or none. */
  static Spelling ofWord(char[] source, int start, int end) {
    for (Spelling word : ALL[source[start] < ALL.length ? source[start] : 0]) {
      if (word.chars.length == end - start && word.standsAt(source, start)) {
        return word;
      }
    }
    return NONE;
  }

  private boolean standsAt(char[] source, int start) {
    char[] own = chars;
    for (int i = 1; i < own.length; i++) {
      if (own[i] != source[start + i]) {
        return false;
      }
    }
    return true;
  }
}
