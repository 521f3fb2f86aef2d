package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;

/** Hides secrets in text that a report will show. */
public final class Masks {
  private static final String MASK = "****";
  private static final int SHOWN = 4;
  private static final int SHORTEST_VALUE = 8;
  private static final int SHORTEST_ENCODED = 40;
  private static final Names SCHEMES = Names.of("Bearer Basic");
  private static final Names USER_OPTIONS = Names.of("-u --user");

  private Masks() {}

  /** The text with keys, passwords, and values under secret names cut to their start. */
  public static String apply(String text) {
    var masked = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = Math.max(at + 1, Ascii.skip(text, at, text.length(), Keys.KEY_PARTS));
      String word = text.substring(at, end);
      int shown = text.startsWith("\\", at - 1) ? 1 : 0;
      boolean key =
          Keys.hasKnownForm(word.substring(shown))
              || (word.length() >= SHORTEST_ENCODED && encodesSecret(word));
      masked.append(key ? word.substring(0, shown + SHOWN) + MASK : word);
      int value = valueStart(text, word, at, end);
      int valueEnd =
          value < 0
              ? value
              : Ascii.skip(text, value, text.length(), c -> c > ' ' && "\"'`&@;,)".indexOf(c) < 0);
      if (value >= 0 && isLiteral(text.substring(value, valueEnd))) {
        masked
            .append(
                text,
                end,
                Keys.hasKnownForm(text.substring(value, valueEnd)) ? value + SHOWN : value)
            .append(MASK);
        end = valueEnd;
      }
      at = end;
    }
    int pem = masked.indexOf(Keys.PEM_HEADER_END);
    return pem < 0 ? masked.toString() : masked.substring(0, pem + Keys.PEM_HEADER_END.length());
  }

  /** Where the secret value that this word introduces starts, or -1. */
  private static int valueStart(String text, String word, int start, int end) {
    if (SCHEMES.contains(word)) {
      return text.startsWith(" ", end) ? end + 1 : -1;
    }
    if (text.startsWith(":", end) && isUserName(text, start, end)) {
      return end + 1;
    }
    int value = Ascii.skip(text, end, text.length(), c -> " =:\"'".indexOf(c) >= 0);
    String between = text.substring(end, value);
    boolean assigned =
        between.contains("=") || between.contains(":") || (word.startsWith("--") && value > end);
    return assigned && word.length() > 1 && Variables.isSecret(word) ? value : -1;
  }

  private static boolean isUserName(String text, int start, int end) {
    int authorityEnd = Ascii.skip(text, end, text.length(), c -> c > ' ' && c != '/' && c != '@');
    int option = Ascii.skipBack(text, 0, start, c -> c == ' ' || c == '"' || c == '\'');
    boolean inUrl = text.startsWith("://", start - 3) && text.startsWith("@", authorityEnd);
    return inUrl
        || text.startsWith("/bot", start - 1)
        || USER_OPTIONS.ends(text.substring(Math.max(0, option - 6), option));
  }

  // A variable, a call or a path shows where a secret comes from, and is no secret itself.
  private static boolean isLiteral(String value) {
    return value.length() >= SHORTEST_VALUE
        && value.chars().noneMatch(c -> "$([{<~".indexOf(c) >= 0)
        && !value.contains("env.")
        && !SCHEMES.contains(value);
  }

  private static boolean encodesSecret(String word) {
    String plain = Decoding.readable(Decoding.base64(word));
    return plain != null && !apply(plain).equals(plain);
  }
}
