package dev.skillmoat.scan.text;

import java.util.HexFormat;

/** Backslash escapes, as Python, JavaScript, JSON, {@code printf} and {@code $'...'} share them. */
public final class Escapes {
  private Escapes() {}

  public static String resolve(String text) {
    if (text.indexOf('\\') < 0) {
      return text;
    }
    var plain = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at++);
      if (c == '\\' && at < text.length()) {
        at = escape(text, at, plain);
      } else {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  private static int escape(String text, int at, StringBuilder plain) {
    char kind = text.charAt(at);
    int hexDigits = kind == 'x' ? 2 : kind == 'u' ? 4 : 0;
    int hexEnd = at + 1 + hexDigits;
    if (hexDigits > 0
        && hexEnd <= text.length()
        && Ascii.skip(text, at + 1, hexEnd, HexFormat::isHexDigit) == hexEnd) {
      plain.append((char) HexFormat.fromHexDigits(text, at + 1, hexEnd));
      return hexEnd;
    }
    int octalEnd = Ascii.skip(text, at, Math.min(text.length(), at + 3), c -> c >= '0' && c <= '7');
    if (octalEnd > at) {
      plain.append((char) Integer.parseInt(text, at, octalEnd, 8));
      return octalEnd;
    }
    switch (kind) {
      case 'n', 'r' -> plain.append('\n');
      case 't' -> plain.append('\t');
      case '\n' -> {}
      case '\\', '"', '\'', '`', '/' -> plain.append(kind);
      default -> plain.append('\\').append(kind);
    }
    return at + 1;
  }
}
