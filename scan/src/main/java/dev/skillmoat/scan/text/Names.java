package dev.skillmoat.scan.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;

/** A named word list, written as words with white space between them. */
public final class Names {
  public static final Names NONE = of("");

  private final List<String> list;
  private final Set<String> set;

  private Names(List<String> list) {
    this.list = list;
    this.set = new HashSet<>(list);
  }

  public static Names of(String words) {
    return new Names(List.copyOf(split(words)));
  }

  /** The parts of a text between its white space. */
  public static List<String> split(String text) {
    return runs(text, c -> c > ' ');
  }

  /** The runs of letters and digits in a text, in lower case. */
  public static List<String> wordsOf(String text) {
    return runs(text.toLowerCase(Locale.ROOT), Character::isLetterOrDigit);
  }

  /** The longest runs of characters that pass a test. */
  public static List<String> runs(String text, IntPredicate inside) {
    List<String> runs = new ArrayList<>();
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end == text.length() || !inside.test(text.charAt(end))) {
        if (end > start) {
          runs.add(text.substring(start, end));
        }
        start = end + 1;
      }
    }
    return runs;
  }

  public List<String> list() {
    return list;
  }

  public boolean contains(String word) {
    return set.contains(word);
  }

  public boolean containsAny(Collection<String> words) {
    for (String word : words) {
      if (set.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text has one of these anywhere in it. */
  public boolean occursIn(String text) {
    for (String word : list) {
      if (text.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text ends with one of these. */
  public boolean ends(String text) {
    for (String word : list) {
      if (text.endsWith(word)) {
        return true;
      }
    }
    return false;
  }

  /** The listed domain that is this host or a parent of it, or the empty string. */
  public String domainOf(String host) {
    String domain = host;
    while (!set.contains(domain)) {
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
