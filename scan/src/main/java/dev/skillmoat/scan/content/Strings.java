package dev.skillmoat.scan.content;

import static dev.skillmoat.skill.Limits.ANALYSED_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Tells text from binary data, and finds the text inside binary data. */
final class Strings {
  private static final int MIN_STRING = 6;
  private static final int MIN_PHRASE = 16;
  private static final int MIN_WORD = 2;
  private static final int HEADER = 64;
  private static final int SLICE = 1 << 16;

  private Strings() {}

  /** Text in any 8-bit encoding has next to no control bytes; random data has one in ten. */
  static boolean isText(byte[] bytes) {
    return controls(bytes, bytes.length) <= 7 + bytes.length / 50;
  }

  /** Whether the file starts as a real binary header does, and not merely with its magic. */
  static boolean hasBinaryHeader(byte[] bytes) {
    return controls(bytes, Math.min(bytes.length, HEADER)) >= 8;
  }

  /** Every run of printable characters, in UTF-8 and in UTF-16, one to a line. */
  static String all(byte[] bytes) {
    var found = new StringBuilder();
    runs(bytes, false, found);
    for (int i = 0, start = found.length(); i <= bytes.length && start <= ANALYSED_BYTES; i++) {
      if (i + 1 < bytes.length && bytes[i + 1] == 0 && isPrintable((char) bytes[i])) {
        found.append((char) bytes[i++]);
      } else {
        keepIf(found.length() - start >= MIN_STRING, found, start);
        start = found.length();
      }
    }
    return found.toString();
  }

  /** Only the runs that could be a sentence or a command, which chance all but never makes. */
  static String phrases(byte[] bytes) {
    var found = new StringBuilder();
    runs(bytes, true, found);
    return found.toString();
  }

  /** The text less its control characters and undecodable bytes, on the same lines. */
  static String withoutJunk(String text) {
    var kept = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || isPrintable(c) || Character.isLetter(c)) {
        kept.append(c);
      }
    }
    return kept.toString();
  }

  /** In slices that end where a run must, and no further than the scan will read. */
  private static void runs(byte[] bytes, boolean phrasesOnly, StringBuilder found) {
    for (int from = 0, to; from < bytes.length && found.length() <= ANALYSED_BYTES; from = to) {
      to = Math.min(bytes.length, from + SLICE);
      while (to < bytes.length && (bytes[to] < 0 || isPrintable((char) bytes[to]))) {
        to++;
      }
      runs(new String(bytes, from, to - from, UTF_8), phrasesOnly, found);
    }
  }

  private static void runs(String text, boolean phrasesOnly, StringBuilder found) {
    int start = 0;
    int letters = 0;
    boolean hasWords = false;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : 0;
      if (isPrintable(c) || (c > 0x7F && c != 0xFFFD && isWriting(c))) {
        // Chinese and Japanese put no spaces between words.
        hasWords |= letters >= MIN_WORD && (c == ' ' || c >= 0x3000);
        letters = Character.isLetter(c) ? letters + 1 : 0;
      } else {
        int length = i - start;
        if (phrasesOnly ? length >= MIN_PHRASE && hasWords : length >= MIN_STRING) {
          found.append(text, start, i).append('\n');
        }
        start = i + 1;
        hasWords = false;
        letters = 0;
      }
    }
  }

  private static void keepIf(boolean wanted, StringBuilder found, int start) {
    if (wanted) {
      found.append('\n');
    } else {
      found.setLength(start);
    }
  }

  private static boolean isPrintable(char c) {
    return (c >= ' ' && c < 0x7F) || c == '\t';
  }

  // Letters, and the punctuation of European and East Asian prose.
  private static boolean isWriting(char c) {
    return Character.isLetter(c)
        || (c >= 0x2010 && c <= 0x2027)
        || (c >= 0x3000 && c <= 0x303F)
        || (c >= 0xFF01 && c <= 0xFF5E);
  }

  private static int controls(byte[] bytes, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
      byte b = bytes[i];
      if (b >= 0 && b < ' ' && (b < '\t' || b > '\r') && b != 0x1B) {
        count++;
      }
    }
    return count;
  }
}
