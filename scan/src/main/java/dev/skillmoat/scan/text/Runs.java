package dev.skillmoat.scan.text;

import java.util.function.IntPredicate;

/** Finds the long runs of a class of characters, stepping over most of the text to do so. */
public final class Runs {
  private final boolean[] members;
  private final int shortest;

  /** Runs of at least {@code shortest} ASCII characters that pass a test. */
  public Runs(IntPredicate test, int shortest) {
    this.shortest = shortest;
    this.members = CharClass.table(test);
  }

  public Runs(String characters, int shortest) {
    this(c -> characters.indexOf(c) >= 0, shortest);
  }

  /**
   * The start of the next long run, or {@code end}. It must cover a probe, and is read back from
   * it.
   */
  public int next(char[] chars, int from, int end) {
    boolean[] table = members;
    int start = from;
    for (int at = from + shortest - 1; at < end; ) {
      char c = chars[at];
      if (c >= table.length || !table[c]) {
        start = at + 1;
        at += shortest;
      } else if (at == start) {
        return start;
      } else {
        at--;
      }
    }
    return end;
  }

  /** The end of the run that goes on here. */
  public int end(char[] chars, int from, int end) {
    int at = from;
    while (at < end && chars[at] < members.length && members[chars[at]]) {
      at++;
    }
    return at;
  }
}
