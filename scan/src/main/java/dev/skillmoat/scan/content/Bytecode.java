package dev.skillmoat.scan.content;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Compiled Python. Its strings are found by their tags, which every version shares. */
final class Bytecode {
  private static final int REFERENCED = 0x80;

  private Bytecode() {}

  static boolean isBytecode(byte[] bytes) {
    if (bytes.length < 24 || !Magic.has(bytes, 2, "\r\n")) {
      return false;
    }
    int version = (bytes[0] & 0xFF) | (bytes[1] & 0xFF) << 8;
    int header = version < 3210 || version > 60_000 ? 8 : version < 3392 ? 12 : 16;
    return ((version >= 3000 && version < 4000) || (version > 60_000 && version <= 62_211))
        && (bytes[header] & 0xFF & ~REFERENCED) == 'c';
  }

  /** Names and constants, one to a line, without the tags and lengths that would cling to them. */
  static String strings(byte[] bytes) {
    ByteBuffer data = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    var found = new StringBuilder();
    // Sought once for each stretch of text, however many tags in it claim a long string.
    int textStart = 0;
    int textEnd = 0;
    for (int at = 8; at + 5 < bytes.length; ) {
      int tag = bytes[at] & 0x7F;
      boolean isShort = tag == 'z' || tag == 'Z';
      int start = at + (isShort ? 2 : 5);
      int length =
          isShort ? bytes[at + 1] & 0xFF : "aAuts".indexOf(tag) >= 0 ? data.getInt(at + 1) : 0;
      if (length > 1 && (start < textStart || start > textEnd)) {
        textStart = start;
        textEnd = endOfText(bytes, start);
      }
      if (length > 1 && length <= textEnd - start) {
        found.append(new String(bytes, start, length, UTF_8)).append('\n');
        at = start + length;
      } else {
        at++;
      }
    }
    return found.toString();
  }

  private static int endOfText(byte[] bytes, int from) {
    int end = from;
    while (end < bytes.length && (bytes[end] < 0 || bytes[end] >= '\t')) {
      end++;
    }
    return end;
  }
}
