package dev.skillmoat.server.registry.store;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A version's place in Semantic Versioning's order, stretched to any text: runs of digits compare
 * as numbers.
 */
public final class VersionOrder {
  private static final Pattern TOKEN = Pattern.compile("[0-9]+|[A-Za-z][A-Za-z-]*");
  private static final Pattern PARTS =
      Pattern.compile("(?:[vV](?=[0-9]))?(.*?)(?:-([^+]*))?(?:\\+.*)?");
  private static final Pattern DAY = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}");
  private static final Pattern LAST_NUMBER = Pattern.compile("[0-9]+$");

  /** A word or a number. */
  private record Token(String text, @Nullable BigInteger number) {
    int compare(Token other) {
      return number != null && other.number != null
          ? number.compareTo(other.number)
          : text.compareTo(other.text);
    }
  }

  private static final Comparator<Token[]> BY_TOKENS =
      (a, b) -> Arrays.compare(a, b, Token::compare);

  static final Comparator<VersionOrder> LOWEST_FIRST =
      Comparator.comparing((VersionOrder version) -> version.coreTokens, BY_TOKENS)
          .thenComparing(version -> !version.isPreview())
          .thenComparing(version -> tokens(version.preview), BY_TOKENS)
          .thenComparing(version -> tokens(version.text), BY_TOKENS)
          .thenComparing(version -> version.text);

  private final String text;
  private final String core;
  private final Token[] coreTokens;
  private final @Nullable String preview;

  public VersionOrder(String version) {
    // A date's hyphens do not make it a preview.
    Matcher parts =
        PARTS.matcher(DAY.matcher(version).replaceFirst(day -> day.group().replace('-', '.')));
    if (!parts.matches()) {
      throw new IllegalStateException("any one line matches");
    }
    text = version;
    core = parts.group(1);
    coreTokens = tokens(core);
    preview = parts.group(2);
  }

  /** Whether this is like {@code 2.0.0-rc.1}. */
  boolean isPreview() {
    return preview != null;
  }

  /** The release that comes next: {@code 1.2.4} after {@code 1.2.3} or {@code 1.2.4-rc.1}. */
  public String next() {
    if (isPreview()) {
      return core;
    }
    Matcher last = LAST_NUMBER.matcher(core);
    return last.find()
        ? core.substring(0, last.start()) + new BigInteger(last.group()).add(BigInteger.ONE)
        : core + ".1";
  }

  private static Token[] tokens(@Nullable String text) {
    return TOKEN
        .matcher(text == null ? "" : text)
        .results()
        .map(MatchResult::group)
        .map(run -> new Token(run, Character.isDigit(run.charAt(0)) ? new BigInteger(run) : null))
        .toArray(Token[]::new);
  }
}
