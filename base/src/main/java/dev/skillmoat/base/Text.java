package dev.skillmoat.base;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** Text as people save it, and as it is safe to show. */
public final class Text {
  private Text() {}

  /** UTF-8, or UTF-16 where a byte-order mark says so. The mark is dropped. */
  public static String decode(byte[] bytes) {
    String text = new String(bytes, isUtf16(bytes) ? UTF_16 : UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Whether the bytes start with a UTF-16 byte-order mark. */
  public static boolean isUtf16(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    return mark == 0xFFFE || mark == 0xFEFF;
  }

  /** One line with control, bidi and invisible characters spelled out, as in {@code <U+202E>}. */
  public static String printable(String text) {
    int plain = 0;
    while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) < 0x7F) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    var line = new StringBuilder(text.length()).append(text, 0, plain);
    for (int i = plain; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (isUnprintable(c)) {
        String hex = HexFormat.of().withUpperCase().toHexDigits(c);
        line.append("<U+").append(hex, c > 0xFFFFF ? 2 : c > 0xFFFF ? 3 : 4, 8).append('>');
      } else {
        line.appendCodePoint(c);
      }
    }
    return line.toString();
  }

  /** A count with its noun: "1 file", "2 files". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  static boolean isUnprintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> (c >= 0xFE00 && c < 0xFE0F) || (c >= 0xE0000 && c <= 0xE01EF);
    };
  }
}
