package dev.skillmoat.server.registry.store;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Semantic Versioning's order, stretched to any text: runs of digits compare as numbers. */
public final class VersionOrder {
  private static final Pattern TOKEN = Pattern.compile("[0-9]+|[A-Za-z][A-Za-z-]*");
  private static final Pattern PARTS =
      Pattern.compile("(?:[vV](?=[0-9]))?(.*?)(?:-([^+]*))?(?:\\+.*)?");
  private static final Pattern DAY = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}");
  private static final Pattern LAST_NUMBER = Pattern.compile("[0-9]+$");

  private VersionOrder() {}

  public static int compare(String first, String second) {
    Matcher a = parts(first);
    Matcher b = parts(second);
    int order = byTokens(a.group(1), b.group(1));
    if (order == 0) {
      order =
          a.group(2) == null || b.group(2) == null
              ? Boolean.compare(a.group(2) == null, b.group(2) == null)
              : byTokens(a.group(2), b.group(2));
    }
    if (order == 0) {
      order = byTokens(first, second);
    }
    return order != 0 ? order : first.compareTo(second);
  }

  /** Whether this is like {@code 2.0.0-rc.1}. */
  static boolean isPreview(String version) {
    return parts(version).group(2) != null;
  }

  /** The release that comes next: {@code 1.2.4} after {@code 1.2.3} or {@code 1.2.4-rc.1}. */
  public static String after(String version) {
    String core = parts(version).group(1);
    if (isPreview(version)) {
      return core;
    }
    Matcher last = LAST_NUMBER.matcher(core);
    return last.find()
        ? core.substring(0, last.start()) + new BigInteger(last.group()).add(BigInteger.ONE)
        : core + ".1";
  }

  private static Matcher parts(String version) {
    // A date's hyphens do not make it a preview.
    Matcher parts =
        PARTS.matcher(DAY.matcher(version).replaceFirst(day -> day.group().replace('-', '.')));
    if (!parts.matches()) {
      throw new IllegalStateException("any one line matches");
    }
    return parts;
  }

  private static int byTokens(String first, String second) {
    return Arrays.compare(tokens(first), tokens(second), VersionOrder::byToken);
  }

  private static String[] tokens(String text) {
    return TOKEN.matcher(text).results().map(MatchResult::group).toArray(String[]::new);
  }

  private static int byToken(String first, String second) {
    return Character.isDigit(first.charAt(0)) && Character.isDigit(second.charAt(0))
        ? new BigInteger(first).compareTo(new BigInteger(second))
        : first.compareTo(second);
  }
}
