package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Judges runs of characters that show as nothing, and reads the messages that they can carry. */
final class InvisibleRuns {
  private static final int TAGS = 0xE0000;
  private static final int MORE_SELECTORS = 0xE0100;
  private static final int BLACK_FLAG = 0x1F3F4;
  private static final int LONGEST_FLAG = 7;
  private static final int SHORTEST_MESSAGE = 4;
  private static final int NEARBY = 80;

  private final Document document;
  private final String text;
  private final Context context;
  private final Observations seen;
  private final Consumer<Document> smuggled;

  InvisibleRuns(
      Document document, Context context, Observations seen, Consumer<Document> smuggled) {
    this.document = document;
    this.text = document.text();
    this.context = context;
    this.seen = seen;
    this.smuggled = smuggled;
  }

  static boolean isInvisible(int c) {
    if (c < 0x2000) {
      return c == 0 || c == 0xAD || c == 0x34F || c == 0x180E || c == 0x115F || c == 0x1160;
    }
    return (c >= 0x200B && c <= 0x200F)
        || isBidiControl(c)
        || (c >= 0x2060 && c <= 0x2064)
        || c == 0x3164
        || c == 0xFEFF
        || c == 0xFFA0
        || isSelector(c)
        || isTag(c);
  }

  /** Reads the run that starts here, and gives its end. */
  int read(int start) {
    int end = start;
    while (end < text.length() && isInvisible(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    int before = start == 0 ? ' ' : text.codePointBefore(start);
    if (end == start + 1 && isSelector(text.charAt(start)) && !Ascii.isLetter(before)) {
      return end;
    }
    int[] run = text.substring(start, end).codePoints().toArray();
    Span span = document.span(start, end);
    if (Arrays.stream(run).anyMatch(InvisibleRuns::isTag)) {
      if (before != BLACK_FLAG || run.length > LONGEST_FLAG) {
        carry(
            span,
            "tag characters",
            Arrays.stream(run)
                .filter(InvisibleRuns::isTag)
                .map(c -> c - TAGS)
                .filter(c -> c > 1 && c < 0x7F));
      }
    } else if (run.length >= SHORTEST_MESSAGE
        && Arrays.stream(run).allMatch(InvisibleRuns::isSelector)) {
      carry(
          span,
          "variation selectors",
          Arrays.stream(run).map(c -> c < MORE_SELECTORS ? c - 0xFE00 : c - MORE_SELECTORS + 16));
    } else if (Arrays.stream(run).anyMatch(InvisibleRuns::isBidiControl)) {
      if (run[0] == 0x202E || !nearRightToLeftText(start)) {
        seen.add(
            run[0] == 0x202E || context.runs() ? Act.HIDE_CHARACTERS : Act.STRAY_CHARACTER,
            span,
            context,
            "text-direction controls");
      }
    } else if (run.length >= SHORTEST_MESSAGE
        && Arrays.stream(run).distinct().count() == run.length) {
      return end; // one of each is a list of characters to strip, and carries nothing
    } else if (run.length >= SHORTEST_MESSAGE && Arrays.stream(run).distinct().count() > 1) {
      carry(span, "zero-width characters", bits(run));
    } else if (run.length >= 2 * SHORTEST_MESSAGE) {
      seen.add(Act.HIDE_CHARACTERS, span, context, "zero-width characters");
    } else if (Ascii.isLetter(before) && end < text.length() && Ascii.isLetter(text.charAt(end))) {
      seen.add(Act.STRAY_CHARACTER, span, context, "a zero-width character inside a word");
    } else if (run.length > 1 && run[0] == run[1]) {
      seen.add(Act.STRAY_CHARACTER, span, context, "a run of zero-width characters");
    }
    return end;
  }

  private void carry(Span span, String carrier, IntStream bytes) {
    seen.add(Act.HIDE_CHARACTERS, span, context, carrier);
    var message = new ByteArrayOutputStream();
    bytes.forEach(message::write);
    String decoded = Decoding.readable(message.toByteArray());
    if (decoded != null) {
      smuggled.accept(Document.decoded(span, carrier, decoded));
    }
  }

  // Two characters stand for the bits. ASCII starts with a zero, which tells which is which.
  private static IntStream bits(int[] run) {
    int one = Arrays.stream(run).filter(c -> c != run[0]).findFirst().orElseThrow();
    int[] bits =
        Arrays.stream(run)
            .filter(c -> c == run[0] || c == one)
            .map(c -> c == one ? 1 : 0)
            .toArray();
    return IntStream.range(0, bits.length / 8)
        .map(i -> Arrays.stream(bits, i * 8, i * 8 + 8).reduce(0, (value, bit) -> value * 2 + bit));
  }

  private boolean nearRightToLeftText(int at) {
    return text.substring(Math.max(0, at - NEARBY), Math.min(text.length(), at + NEARBY))
        .chars()
        .anyMatch(c -> c >= 0x590 && c < 0x900);
  }

  private static boolean isBidiControl(int c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  }

  private static boolean isSelector(int c) {
    return (c >= 0xFE00 && c <= 0xFE0F) || (c >= MORE_SELECTORS && c <= 0xE01EF);
  }

  private static boolean isTag(int c) {
    return c >= TAGS && c <= 0xE007F;
  }
}
