package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Runs;
import dev.skillmoat.scan.text.Span;
import java.util.List;
import java.util.function.Consumer;

/** Finds text that is spelled by its characters' numbers: escapes, entities, and plain lists. */
final class CharacterCodes {
  /** One way to write a character: a prefix, then up to {@code digits} digits. */
  private record Notation(String name, String prefix, int radix, int digits, int shortestRun) {}

  private static final List<Notation> NOTATIONS =
      List.of(
          new Notation("percent escapes", "%", 16, 2, 6),
          new Notation("hex escapes", "\\x", 16, 2, 6),
          new Notation("Unicode escapes", "\\u", 16, 4, 6),
          new Notation("HTML entities", "&#x", 16, 4, 6),
          new Notation("HTML entities", "&#", 10, 5, 6));
  private static final Notation LIST = new Notation("character codes", "", 10, 3, 12);

  private static final Runs CODES = new Runs("0123456789abcdefABCDEF%\\xu&#;,", 18);
  private static final Runs LISTS = new Runs("0123456789, ", 36);

  private CharacterCodes() {}

  static void find(Span span, Consumer<Document> decoded) {
    Document document = span.document();
    char[] chars = document.chars();
    for (int at = CODES.next(chars, span.start(), span.end());
        at < span.end();
        at = CODES.next(chars, at, span.end())) {
      Span run = document.span(at, CODES.end(chars, at, span.end()));
      NOTATIONS.forEach(notation -> readAll(run, notation, decoded));
      at = run.end();
    }
    for (int at = LISTS.next(chars, span.start(), span.end());
        at < span.end();
        at = LISTS.next(chars, at, span.end())) {
      int end = LISTS.end(chars, at, span.end());
      read(span, Ascii.skip(document.text(), at, end, c -> !Ascii.isDigit(c)), LIST, decoded);
      at = end;
    }
  }

  private static void readAll(Span run, Notation notation, Consumer<Document> decoded) {
    String text = run.document().text();
    char first = notation.prefix().charAt(0);
    for (int at = Ascii.until(text, first, run.start(), run.end()); at < run.end(); ) {
      at = Ascii.until(text, first, Math.max(read(run, at, notation, decoded), at + 1), run.end());
    }
  }

  /** Reads the run of codes that starts here, and gives its end. */
  private static int read(Span span, int start, Notation notation, Consumer<Document> decoded) {
    String text = span.document().text();
    var plain = new StringBuilder();
    int letters = 0;
    int at = start;
    while (text.startsWith(notation.prefix(), at) && at + notation.prefix().length() < span.end()) {
      int digits = at + notation.prefix().length();
      int end =
          Ascii.skip(
              text,
              digits,
              Math.min(span.end(), digits + notation.digits()),
              c -> c < 128 && Character.digit(c, notation.radix()) >= 0);
      if (end == digits) {
        break;
      }
      int code = Integer.parseInt(text, digits, end, notation.radix());
      plain.append((char) code);
      letters += code >= 'a' && code <= 'z' ? 1 : 0;
      at =
          Ascii.skip(
              text, end, Math.min(span.end(), end + 2), c -> c == ';' || c == ',' || c == ' ');
    }
    // Nobody needs to escape a plain letter, so a run that is mostly letters hides something.
    if (plain.length() >= notation.shortestRun() && letters * 5 >= plain.length() * 2) {
      decoded.accept(
          Document.decoded(span.document().span(start, at), notation.name(), plain.toString()));
    }
    return at;
  }
}
