package dev.skillmoat.scan.format;

import dev.skillmoat.base.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A stranger's text in Markdown. Backslashes would not do: sites turn bare addresses into links,
 * and {@code @names} into notifications, everywhere but in code.
 */
final class Markdown {
  private Markdown() {}

  /** The text as one code span, which nothing in it can end. */
  static String code(String text) {
    String line = Text.printable(text).strip();
    int longest = 0;
    for (int i = 0, run = 0; i < line.length(); i++) {
      run = line.charAt(i) == '`' ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    String fence = "`".repeat(longest + 1);
    String pad = longest > 0 ? " " : "";
    return line.isEmpty() ? "" : fence + pad + line + pad + fence;
  }

  /** A sentence, with each word that is more than a plain word set as code. */
  static String prose(String text) {
    List<String> words = new ArrayList<>();
    for (String word : Text.printable(text).split(" ", -1)) {
      int end = word.length();
      end -= end > 1 && ".,;:".indexOf(word.charAt(end - 1)) >= 0 ? 1 : 0;
      String stem = word.substring(0, end);
      words.add(stem.chars().allMatch(Markdown::isPlain) ? word : code(stem) + word.substring(end));
    }
    return String.join(" ", words);
  }

  private static boolean isPlain(int c) {
    return Character.isLetterOrDigit(c) || "-'\"(),·→…".indexOf(c) >= 0;
  }
}
