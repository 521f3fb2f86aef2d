package dev.skillmoat.scan.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;

/** A named word list, written as words with white space between them. */
public final class Names {
  public static final Names NONE = of("");

  private final String[] words;
  private final Set<String> set;

  // A bit for each word's length and ends. It turns most other words away before they are hashed.
  private final long[] shapes = new long[16];

  private Names(List<String> list) {
    this.words = list.toArray(new String[0]);
    this.set = new HashSet<>(list);
    for (String word : words) {
      shapes[shapeOf(word) >> 6] |= 1L << shapeOf(word);
    }
  }

  private static int shapeOf(String word) {
    int length = word.length();
    return length == 0 ? 0 : (word.charAt(0) * 37 + word.charAt(length - 1) * 11 + length) & 1023;
  }

  public static Names of(String words) {
    return new Names(split(words));
  }

  /** The parts of a text between its white space. */
  public static List<String> split(String text) {
    return runs(text, CharClass.VISIBLE);
  }

  /** The runs of letters and digits in a text, in lower case. */
  public static List<String> wordsOf(String text) {
    return runs(text.toLowerCase(Locale.ROOT), CharClass.ALPHANUMERIC);
  }

  /** The longest runs of characters that pass a test. */
  public static List<String> runs(String text, IntPredicate inside) {
    List<String> runs = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = Ascii.skip(text, start, text.length(), inside);
      if (end > start) {
        runs.add(text.substring(start, end));
      }
    }
    return runs;
  }

  public List<String> list() {
    return Arrays.asList(words.clone());
  }

  public boolean contains(String word) {
    int shape = shapeOf(word);
    return (shapes[shape >> 6] >>> shape & 1) != 0 && set.contains(word);
  }

  public boolean containsAny(Collection<String> others) {
    for (String word : others) {
      if (contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text has one of these anywhere in it. */
  public boolean occursIn(String text) {
    for (String word : words) {
      if (text.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text ends with one of these. */
  public boolean ends(String text) {
    for (String word : words) {
      if (text.endsWith(word)) {
        return true;
      }
    }
    return false;
  }

  /** The listed domain that is this host or a parent of it, or the empty string. */
  public String domainOf(String host) {
    String domain = host;
    while (!contains(domain)) {
      int dot = domain.indexOf('.');
      if (dot < 0) {
        return "";
      }
      domain = domain.substring(dot + 1);
    }
    return domain;
  }

  public boolean coversHost(String host) {
    return !domainOf(host).isEmpty();
  }
}
