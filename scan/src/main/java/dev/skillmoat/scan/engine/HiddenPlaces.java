package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The stretches of Markdown that a person does not see: comments, hidden elements, link titles, alt
 * text, and what follows long padding. It is asked in order, so each search starts from the last.
 */
@SuppressWarnings("EnumOrdinal") // The ordinal indexes a table that lives for one document.
final class HiddenPlaces {
  private static final int LONGEST_TAG = 400;
  private static final int LONGEST_PLAIN_MARK = 8;
  private static final Names HIDING_STYLES =
      Names.of(
          "display:none visibility:hidden font-size:0 opacity:0; opacity:0\" color:white color:#fff color:transparent aria-hidden");

  private static final Names EMPTY_ELEMENTS = Names.of("input img br hr meta link");

  /** The ways to hide text, each with the mark that it starts with. */
  private enum Way {
    ELEMENT("<"),
    ALT_TEXT("!["),
    LINK_TITLE("]("),
    LINK_COMMENT("]: #"),
    BLANK_LINES("\n".repeat(40)),
    SPACES(" ".repeat(200));

    private final String mark;

    Way(String mark) {
      this.mark = mark;
    }
  }

  private static final List<Way> WAYS = List.of(Way.values());

  private final String text;
  private final int[] nextMark = new int[WAYS.size()];
  private int start;
  private int end;

  HiddenPlaces(String text) {
    this.text = text;
    Arrays.fill(nextMark, -1);
  }

  /** The start of the first hidden stretch between these offsets, or {@code limit}. */
  int nextStart(int from, int limit) {
    if (covers(from)) {
      return from;
    }
    for (int at = from; ; ) {
      Way first = Way.ELEMENT;
      for (Way way : WAYS) {
        if (nextMark[way.ordinal()] < at) {
          int found =
              way.mark.length() < LONGEST_PLAIN_MARK
                  ? text.indexOf(way.mark, at)
                  : findRun(way.mark, at);
          nextMark[way.ordinal()] = found < 0 ? Integer.MAX_VALUE : found;
        }
        first = nextMark[way.ordinal()] < nextMark[first.ordinal()] ? way : first;
      }
      int mark = nextMark[first.ordinal()];
      if (mark >= limit) {
        return limit;
      }
      if (measure(first, mark) && start < limit) {
        return start;
      }
      at = mark + 1;
    }
  }

  /** The end of the stretch that {@link #nextStart} found. */
  int end() {
    return end;
  }

  boolean covers(int offset) {
    return offset >= start && offset < end;
  }

  // A run of one character must cover one of these probes, so most of the text is stepped over.
  private int findRun(String run, int from) {
    for (int probe = from + run.length() - 1; probe < text.length(); ) {
      int first = probe + 1;
      while (first > probe + 1 - run.length() && text.charAt(first - 1) == run.charAt(0)) {
        first--;
      }
      if (first == probe + 1 - run.length()) {
        return first;
      }
      probe = first + run.length() - 1;
    }
    return -1;
  }

  private boolean measure(Way way, int mark) {
    int content = mark + way.mark.length();
    int near = Math.min(text.length(), content + LONGEST_TAG);
    return switch (way) {
      case ELEMENT -> (mark == 0 || text.charAt(mark - 1) != '`') && measureElement(mark, near);
      case ALT_TEXT ->
          set(content, Ascii.skip(text, content, text.length(), c -> c != ']' && c != '\n'));
      case LINK_TITLE -> {
        int urlEnd = Ascii.skip(text, content, near, c -> c > ' ' && c != ')');
        yield text.startsWith(" \"", urlEnd)
            && set(
                urlEnd + 2,
                Ascii.skip(text, urlEnd + 2, text.length(), c -> c != '"' && c != '\n'));
      }
      case LINK_COMMENT, SPACES -> {
        boolean inTable =
            way == Way.SPACES
                && text.startsWith("|", Ascii.skip(text, content, text.length(), c -> c == ' '));
        nextMark[way.ordinal()] =
            inTable ? Math.max(mark, text.indexOf('|', content) - way.mark.length()) : mark;
        yield !inTable && set(content, Ascii.until(text, '\n', content, text.length()));
      }
      case BLANK_LINES -> set(content, text.length());
    };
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
