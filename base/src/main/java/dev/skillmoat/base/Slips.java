package dev.skillmoat.base;

/** Names that a reader or a typist could take for one another. */
public final class Slips {
  private Slips() {}

  /** Whether two names differ by one character added, dropped or changed, or by two swapped. */
  public static boolean isOneApart(String a, String b) {
    if (a.equals(b) || Math.abs(a.length() - b.length()) > 1) {
      return false;
    }
    int shorter = Math.min(a.length(), b.length());
    int head = 0;
    while (head < shorter && a.charAt(head) == b.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
      tail++;
    }
    int differing = Math.max(a.length(), b.length()) - head - tail;
    return differing == 1
        || (differing == 2
            && a.length() == b.length()
            && a.charAt(head) == b.charAt(head + 1)
            && a.charAt(head + 1) == b.charAt(head));
  }
}
