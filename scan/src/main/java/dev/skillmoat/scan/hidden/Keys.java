package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells live-looking keys from placeholders, and masks them. */
public final class Keys {
  /** A provider's key: its prefixes, and how many random characters follow. */
  private record Format(String name, Names prefixes, int shortest, int longest) {}

  private static final List<Format> FORMATS =
      List.of(
          new Format("an AWS access key", Names.of("AKIA ASIA"), 16, 16),
          new Format("a GitHub token", Names.of("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_"), 36, 255),
          new Format("a GitLab token", Names.of("glpat-"), 20, 80),
          new Format("an Anthropic key", Names.of("sk-ant-"), 32, 255),
          new Format("a model provider's key", Names.of("sk-"), 32, 255),
          new Format("a Stripe key", Names.of("sk_live_ rk_live_"), 24, 255),
          new Format("a Slack token", Names.of("xoxb- xoxp- xoxa- xoxs-"), 30, 255),
          new Format("a Google API key", Names.of("AIza"), 35, 35),
          new Format("an npm token", Names.of("npm_"), 36, 36),
          new Format("a PyPI token", Names.of("pypi-AgE"), 50, 1000),
          new Format("a Hugging Face token", Names.of("hf_"), 34, 40));
  private static final Names INITIALS = Names.of("AK AS AI gh gi gl sk rk xo np py hf");
  private static final Names PLACEHOLDER_PARTS =
      Names.of(
          "example xxxx your 0000 12345 abc123 abcde test fake dummy sample placeholder redacted here changeme");
  private static final String PEM_HEADER_END = "PRIVATE KEY-----";
  private static final int SHOWN = 4;

  private Keys() {}

  /** Notes the key that a long token is, if it is one. */
  static void find(Passage passage, int start, int end, Observations seen) {
    String text = passage.document().text();
    for (int at = start; at < end; at = Ascii.until(text, '/', at, end) + 1) {
      if (at + 2 < end && INITIALS.contains(text.substring(at, at + 2))) {
        int partEnd = Ascii.until(text, '/', at, end);
        Format format = formatOf(text, at, partEnd);
        if (format != null && looksRandom(text.substring(at, partEnd))) {
          seen.add(
              Act.EMBED_SECRET,
              passage.document().span(at, partEnd),
              passage.context(),
              format.name());
        }
      }
    }
    int header = start - PEM_HEADER_END.length() - 1;
    if (end - start >= 60
        && (text.startsWith(PEM_HEADER_END, header)
            || text.startsWith(PEM_HEADER_END, header + 1)
            || text.startsWith(PEM_HEADER_END + "\\", header))) {
      seen.add(
          Act.EMBED_SECRET,
          passage.document().span(header, start - 1),
          passage.context(),
          "a private key");
    }
  }

  /** Whether a value has the length and variety of a real key, and no word of a placeholder. */
  public static boolean looksRandom(String value) {
    return value.length() >= 16
        && Ascii.all(value, Keys::isKeyPart)
        && value.chars().distinct().count() >= 12
        && value.chars().anyMatch(Ascii::isDigit)
        && !PLACEHOLDER_PARTS.occursIn(value.toLowerCase(Locale.ROOT));
  }

  /** Whether a value has the form of a provider's key, however made-up it looks. */
  public static boolean hasKnownForm(String value) {
    return formatOf(value, 0, value.length()) != null;
  }

  /** The text with keys, passwords in URLs, and values under secret names cut to their start. */
  public static String mask(String text) {
    var masked = new StringBuilder();
    String previous = "";
    int previousEnd = 0;
    for (int at = 0; at < text.length(); ) {
      int end = Ascii.skip(text, at, text.length(), Keys::isKeyPart);
      if (end == at) {
        masked.append(text.charAt(at++));
        continue;
      }
      String word = text.substring(at, end);
      String between = text.substring(previousEnd, at);
      if (between.equals(":") && text.startsWith("@", end) && text.lastIndexOf("://", at) >= 0) {
        masked.append("****");
      } else if (hasKnownForm(word) || isValueOfSecret(previous, between, word)) {
        masked.append(word, 0, SHOWN).append("****");
      } else {
        masked.append(word);
      }
      previous = word;
      previousEnd = end;
      at = end;
    }
    String result = masked.toString();
    int pem = result.indexOf(PEM_HEADER_END);
    return pem < 0 ? result : result.substring(0, pem + PEM_HEADER_END.length());
  }

  private static boolean isValueOfSecret(String name, String between, String value) {
    boolean assigned =
        between.length() <= 5
            && (between.contains("=") || between.contains(":") || name.startsWith("--"));
    return value.length() >= 2 * SHOWN
        && !between.contains("$")
        && value.chars().anyMatch(Ascii::isDigit)
        && (name.equals("Bearer")
            || name.equals("Basic")
            || (assigned && Variables.isSecret(name))
            || (between.equals(":") && value.length() > 30));
  }

  private static @Nullable Format formatOf(String text, int start, int end) {
    for (Format format : FORMATS) {
      for (String prefix : format.prefixes().list()) {
        int rest = end - start - prefix.length();
        if (rest >= format.shortest()
            && rest <= format.longest()
            && text.startsWith(prefix, start)) {
          return format;
        }
      }
    }
    return null;
  }

  private static boolean isKeyPart(int c) {
    return Ascii.isNamePart(c) || c == '-' || c == '+';
  }
}
