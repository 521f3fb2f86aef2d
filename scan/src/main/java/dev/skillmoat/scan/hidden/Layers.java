package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.content.ContentReader;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Runs;
import dev.skillmoat.scan.text.Span;
import java.util.Arrays;
import java.util.function.Consumer;

/** Finds the long unbroken tokens of a passage: base64 and hex layers, opaque blobs, and keys. */
public final class Layers {
  private static final int SAMPLE = 16;
  private static final int SHORTEST_WRAPPED_LINE = 60;
  private static final int SHORTEST_BLOB = 400;
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final Runs TOKENS = new Runs(ALPHABET + "-_", 20);
  private static final byte[] DIGITS = base64Digits();

  private final Passage passage;
  private final String text;
  private final char[] chars;
  private final int end;
  private final Observations seen;
  private final Consumer<Document> decoded;

  private Layers(Passage passage, Observations seen, Consumer<Document> decoded) {
    this.passage = passage;
    this.text = passage.document().text();
    this.chars = passage.document().chars();
    this.end = passage.span().end();
    this.seen = seen;
    this.decoded = decoded;
  }

  /** Hands each layer that decodes to text to {@code decoded}. */
  public static void find(Passage passage, Observations seen, Consumer<Document> decoded) {
    new Layers(passage, seen, decoded).findTokens();
    CharacterCodes.find(passage.span(), decoded);
  }

  private void findTokens() {
    for (int at = TOKENS.next(chars, passage.span().start(), end); at < end; ) {
      at = TOKENS.next(chars, read(at, TOKENS.end(chars, at, end)), end);
    }
  }

  /** Reads one token, with the lines that continue it, and gives its end. */
  private int read(int start, int firstEnd) {
    Keys.find(passage, start, firstEnd, seen);
    boolean hex = Ascii.skip(text, start, firstEnd, CharClass.HEX_DIGIT) == firstEnd;
    if (firstEnd - start < SHORTEST_WRAPPED_LINE ? !hex && !startsAsText(start) : isRule(start)) {
      return firstEnd;
    }
    int last = firstEnd;
    for (int line = start;
        last - line == firstEnd - start
            && (last - line) % 4 == 0
            && last + 1 < end
            && chars[last] == '\n'; ) {
      int next = TOKENS.end(chars, last + 1, end);
      if (next == last + 1 || (next < end && chars[next] == ' ')) {
        break;
      }
      line = last + 1;
      last = next;
      Keys.find(passage, line, last, seen);
    }
    decode(passage.document().span(start, last), hex);
    return last;
  }

  private void decode(Span token, boolean hex) {
    byte[] bytes = hex ? Decoding.hex(token.text()) : Decoding.base64(token.text());
    String readable = Decoding.readable(bytes);
    readable = readable != null || isLinkData(token) ? readable : Decoding.leadingText(bytes);
    if (readable != null) {
      String encoding =
          (hex ? "hex" : "base64") + (Decoding.isCompressed(bytes) ? " and compression" : "");
      decoded.accept(Document.decoded(token, encoding, readable));
      if (Decoding.isCutShort(bytes)) {
        seen.gap(passage.document().file(), "a compressed layer expands further than text does");
      }
    } else if (token.end() - token.start() >= SHORTEST_BLOB && bytes.length > 0) {
      if (ContentReader.beliesExtension("blob.png", bytes).isPresent()) {
        seen.add(
            Act.SHIP_DISGUISED,
            token,
            passage.context(),
            "encoded text holds a program or an archive");
      } else if (passage.language() == Language.PROSE && !isLinkData(token) && looksRandom(token)) {
        seen.add(Act.OPAQUE_BLOB, token, passage.context(), "");
      }
    }
  }

  // A line of dashes under a heading or in a table.
  private boolean isRule(int start) {
    return text.startsWith("--------", start)
        && text.startsWith("--------", start + SHORTEST_WRAPPED_LINE - 8);
  }

  private boolean isLinkData(Span token) {
    return token.start() > 0 && ",=.#:".indexOf(text.charAt(token.start() - 1)) >= 0;
  }

  private static boolean looksRandom(Span token) {
    return token.text().chars().limit(SHORTEST_BLOB).distinct().count() >= 16
        && token.text().chars().anyMatch(Ascii::isDigit);
  }

  // Nearly every long token is a path or an identifier, and its first bytes show that cheaply.
  private boolean startsAsText(int start) {
    if (text.startsWith("H4sI", start)
        || text.startsWith("eJ", start)
        || text.startsWith("eN", start)) {
      return true;
    }
    int high = 0;
    for (int at = start; at < start + SAMPLE; at += 4) {
      int group = 0;
      for (int i = 0; i < 4; i++) {
        group = group << 6 | DIGITS[chars[at + i]];
      }
      for (int shift = 0; shift <= 16; shift += 8) {
        int b = group >> shift & 0xFF;
        if ((b > 0 && b < '\t') || b > 0xF4) {
          return false;
        }
        high += b >> 7;
      }
    }
    return high == 0 || high >= SAMPLE / 2;
  }

  private static byte[] base64Digits() {
    byte[] digits = new byte[128];
    Arrays.fill(digits, (byte) -1);

    for (int i = 0; i < ALPHABET.length(); i++) {
      digits[ALPHABET.charAt(i)] = (byte) i;
    }
    digits['-'] = digits['+'];
    digits['_'] = digits['/'];
    return digits;
  }
}
