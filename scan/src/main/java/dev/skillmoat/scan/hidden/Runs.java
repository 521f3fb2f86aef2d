package dev.skillmoat.scan.hidden;

/** Finds the long runs of a class of characters, stepping over most of the text to do so. */
final class Runs {
  private final boolean[] members = new boolean[128];
  private final int shortest;

  Runs(String characters, int shortest) {
    this.shortest = shortest;
    for (int i = 0; i < characters.length(); i++) {
      members[characters.charAt(i)] = true;
    }
  }

  /**
   * The start of the next long run, or {@code end}. It must cover a probe, and is read back from
   * it.
   */
  int next(char[] chars, int from, int end) {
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
  int end(char[] chars, int from, int end) {
    int at = from;
    while (at < end && chars[at] < members.length && members[chars[at]]) {
      at++;
    }
    return at;
  }
}
