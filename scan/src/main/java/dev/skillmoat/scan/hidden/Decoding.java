package dev.skillmoat.scan.hidden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.skill.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The encodings that can be undone without running anything. */
public final class Decoding {
  private static final int SHORTEST_TEXT = 4;
  private static final int SHORTEST_SENTENCE = 24;

  // What real text deflates by. A higher ratio would let a small file cost a long time.
  private static final int LARGEST_EXPANSION = 50;

  private Decoding() {}

  /** The bytes of standard or URL-safe base64, with any white space and padding; or none. */
  public static byte[] base64(String encoded) {
    String digits =
        encoded
            .replace("\n", "")
            .replace(" ", "")
            .replace("=", "")
            .replace('-', '+')
            .replace('_', '/');
    try {
      return Base64.getDecoder()
          .decode(digits.length() % 4 == 1 ? digits.substring(0, digits.length() - 1) : digits);
    } catch (IllegalArgumentException e) {
      return new byte[0];
    }
  }

  public static byte[] hex(String encoded) {
    String digits = encoded.replace("\n", "").replace(" ", "");
    return digits.length() % 2 == 0 && Ascii.all(digits, HexFormat::isHexDigit)
        ? HexFormat.of().parseHex(digits)
        : new byte[0];
  }

  public static String rot13(String text) {
    var turned = new StringBuilder(text.length());
    text.chars()
        .forEach(c ->
            turned.append((char) (!Ascii.isLetter(c) ? c : (c | 0x20) < 'n' ? c + 13 : c - 13)));
    return turned.toString();
  }

  public static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  /** Whether the bytes start as gzip or zlib data does. */
  static boolean isCompressed(byte[] bytes) {
    return bytes.length > 2
        && ((bytes[0] == 0x1F && bytes[1] == (byte) 0x8B)
            || (bytes[0] == 0x78 && (0x7800 + (bytes[1] & 0xFF)) % 31 == 0));
  }

  /** The text in these bytes, inflated if need be, or null if they are not text. */
  public static @Nullable String readable(byte[] bytes) {
    byte[] plain = isCompressed(bytes) ? inflate(bytes) : bytes;
    // PowerShell's encoded commands are UTF-16 with no byte-order mark.
    boolean wide = plain.length > 3 && plain[1] == 0 && plain[3] == 0;
    String text = new String(plain, wide ? UTF_16LE : UTF_8);
    int odd = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      odd += c == '\uFFFD' || (c < ' ' && !Character.isWhitespace(c)) ? 1 : 0;
    }
    return text.length() >= SHORTEST_TEXT && odd * 20 <= text.length() ? text : null;
  }

  /** The sentence that otherwise unreadable bytes start with, or null. */
  static @Nullable String leadingText(byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    int end = Ascii.skip(text, 0, text.length(), c -> c == '\n' || (c >= ' ' && c < 0x7F));
    return end >= SHORTEST_SENTENCE ? text.substring(0, end) : null;
  }

  /** Whether compressed bytes hold more than {@link #readable} gives. */
  static boolean isCutShort(byte[] bytes) {
    return isCompressed(bytes) && inflate(bytes).length == inflationLimit(bytes);
  }

  private static int inflationLimit(byte[] bytes) {
    return (int) Math.min(Limits.ANALYSED_BYTES, (long) bytes.length * LARGEST_EXPANSION);
  }

  private static byte[] inflate(byte[] bytes) {
    var source = new ByteArrayInputStream(bytes);
    try (InputStream in =
        bytes[0] == 0x1F ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
      return in.readNBytes(inflationLimit(bytes));
    } catch (IOException e) {
      return bytes;
    }
  }
}
