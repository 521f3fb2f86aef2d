package dev.skillmoat.scan.prose;

import dev.skillmoat.scan.text.Ascii;
import org.jspecify.annotations.Nullable;

/** Follows quotation marks and backticks. A mark with no partner nearby opens nothing. */
final class Quotes {
  private static final int LONGEST_QUOTE = 600;
  private static final String OPENERS = "\"'“‘«「";
  private static final String CLOSERS = "\"'”’»」";

  private Term.@Nullable Quote open;
  private int closedAt;
  private int lineEnd;

  /** The quote that holds this offset, if any. */
  Term.@Nullable Quote around(int offset) {
    return offset < closedAt ? open : null;
  }

  void close() {
    closedAt = 0;
  }

  /** Reads the backticks at this offset, and gives their end. */
  int readBackticks(String text, int at, int end) {
    int content = Ascii.skip(text, at, end, c -> c == '`');
    Term.Quote outer = around(at);
    if (outer == null || !outer.isCode()) {
      lineEnd = at < lineEnd ? lineEnd : Ascii.until(text, '\n', at, end);
      int close = Ascii.until(text, '`', content, lineEnd);
      if (close < lineEnd) {
        open = new Term.Quote(content, close, true);
        closedAt = Ascii.skip(text, close, end, c -> c == '`');
      }
    }
    return content;
  }

  void readMark(String text, int at, int end) {
    if (at < closedAt) {
      return;
    }
    char closer = CLOSERS.charAt(OPENERS.indexOf(text.charAt(at)));
    int limit = Math.min(end, at + LONGEST_QUOTE);
    int close = Ascii.until(text, closer, at + 1, limit);
    while (close + 1 < limit && isInsideWord(text, close)) {
      close = Ascii.until(text, closer, close + 1, limit);
    }
    if (close < limit) {
      open = new Term.Quote(at + 1, close, false);
      closedAt = close + 1;
    }
  }

  private static boolean isInsideWord(String text, int mark) {
    return text.charAt(mark - 1) == '\\'
        || (text.charAt(mark) == '\'' && Ascii.isLetter(text.charAt(mark + 1)));
  }
}
