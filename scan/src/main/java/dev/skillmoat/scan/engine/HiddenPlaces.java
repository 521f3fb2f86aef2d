package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Runs;
import java.util.Locale;

/**
 * The stretches of Markdown that a person does not see: comments, hidden elements, link titles, alt
 * text, and what follows long padding.
 */
final class HiddenPlaces {
  private static final int LONGEST_TAG = 400;
  private static final int PADDING_LINES = 40;
  private static final int PADDING_SPACES = 200;
  private static final Names HIDING_STYLES =
      Names.of(
          "display:none visibility:hidden font-size:0 opacity:0; opacity:0\" color:white color:#fff color:transparent aria-hidden");
  private static final Names EMPTY_ELEMENTS = Names.of("input img br hr meta link");

  private static final Runs BLANKS = new Runs(c -> c <= ' ', PADDING_LINES);

  private final String text;
  private final char[] chars;
  private int start;
  private int end;
  private int unmarkedUntil;

  HiddenPlaces(Document document) {
    this.text = document.text();
    this.chars = document.chars();
  }

  /** The start of the first hidden stretch between these offsets, or {@code limit}. */
  int nextStart(int from, int limit) {
    if (covers(from)) {
      return from;
    }
    int mark = nextMark(from, limit);
    int blanks = BLANKS.next(chars, from, mark);
    while (mark < limit || blanks < mark) {
      if (blanks < mark) {
        int after = BLANKS.end(chars, blanks, mark);
        if (after < limit && isAfterPadding(after, after - blanks)) {
          return Math.min(start, limit);
        }
        blanks = BLANKS.next(chars, after, mark);
      } else if (isHiding(mark, chars[mark])) {
        return Math.min(start, limit);
      } else {
        int after = mark + 1;
        mark = nextMark(after, limit);
        blanks = BLANKS.next(chars, after, mark);
      }
    }
    return limit;
  }

  // The text is read forwards, and what was searched once is not searched again.
  private int nextMark(int from, int limit) {
    char[] array = chars;
    int at = Math.max(from, unmarkedUntil);
    for (; at < limit; at++) {
      char c = array[at];
      if (c == '<' || c == '!' || c == ']') {
        break;
      }
    }
    unmarkedUntil = at;
    return Math.min(at, limit);
  }

  /** The end of the stretch that {@link #nextStart} found. */
  int end() {
    return end;
  }

  boolean covers(int offset) {
    return offset >= start && offset < end;
  }

  private boolean isAfterPadding(int at, int blanks) {
    if (text.substring(at - blanks, at).chars().filter(c -> c == '\n').count() >= PADDING_LINES) {
      return set(at, text.length());
    }
    return blanks >= PADDING_SPACES
        && chars[at] != '|'
        && set(at, Ascii.until(text, '\n', at, text.length()));
  }

  private boolean isHiding(int mark, char c) {
    int near = Math.min(text.length(), mark + LONGEST_TAG);
    if (c == '<') {
      return (mark == 0 || chars[mark - 1] != '`') && measureElement(mark, near);
    }
    if (text.startsWith("![", mark)) {
      return setWithinLine(mark + 2, ']');
    }
    if (text.startsWith("](", mark)) {
      int urlEnd =
          Ascii.skip(text, mark + 2, near, next -> next > ' ' && next != ')' && next != ']');
      return text.startsWith(" \"", urlEnd) && setWithinLine(urlEnd + 2, '"');
    }
    return text.startsWith("]: #", mark) && setWithinLine(mark + 4, '\n');
  }

  private boolean setWithinLine(int from, char closer) {
    return set(from, Ascii.skip(text, from, text.length(), c -> c != closer && c != '\n'));
  }

  private boolean measureElement(int mark, int near) {
    if (text.startsWith("<!--", mark)) {
      return setUntil(mark + 4, "-->");
    }
    int nameEnd = Ascii.skip(text, mark + 1, near, Ascii::isLetter);
    int close =
        nameEnd > mark + 1 && text.startsWith(" ", nameEnd)
            ? Ascii.skip(text, nameEnd, near, c -> c != '>' && c != '<')
            : near;
    if (close == near) {
      return false;
    }
    String attributes = text.substring(nameEnd, close).toLowerCase(Locale.ROOT);
    boolean hides =
        Names.split(attributes).contains("hidden")
            || HIDING_STYLES.occursIn(attributes.replace(" ", ""));
    return hides
        && !attributes.endsWith("/")
        && !EMPTY_ELEMENTS.contains(text.substring(mark + 1, nameEnd))
        && setUntil(close + 1, "</" + text.substring(mark + 1, nameEnd));
  }

  private boolean setUntil(int from, String closer) {
    int close = text.indexOf(closer, from);
    return set(from, close < 0 ? text.length() : close);
  }

  private boolean set(int from, int to) {
    start = from;
    end = to;
    return to > from;
  }
}
