package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells live-looking keys from placeholders. */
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
  private static final Names INITIALS = initials();
  private static final Names PLACEHOLDER_PARTS =
      Names.of(
          "example xxxx your 0000 12345 abc123 abcde test fake dummy sample placeholder redacted here changeme");
  static final CharClass KEY_PARTS =
      new CharClass(c -> Ascii.isNamePart(c) || c == '-' || c == '+');
  static final String PEM_HEADER_END = "PRIVATE KEY-----";

  private Keys() {}

  /** Notes the key that a long token is, if it is one. */
  static void find(Passage passage, int start, int end, Observations seen) {
    String text = passage.document().text();
    int first = text.startsWith("\\", start - 1) ? start + 1 : start; // after an escape such as \n
    for (int at = first; at < end; at = Ascii.until(text, '/', at, end) + 1) {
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
        && Ascii.all(value, KEY_PARTS)
        && value.chars().distinct().count() >= 12
        && value.chars().anyMatch(Ascii::isDigit)
        && !PLACEHOLDER_PARTS.occursIn(value.toLowerCase(Locale.ROOT));
  }

  /** Whether a value has the form of a provider's key, however made-up it looks. */
  public static boolean hasKnownForm(String value) {
    return formatOf(value, 0, value.length()) != null;
  }

  private static Names initials() {
    var initials = new StringBuilder();
    for (Format format : FORMATS) {
      for (String prefix : format.prefixes().list()) {
        initials.append(prefix, 0, 2).append(' ');
      }
    }
    return Names.of(initials.toString());
  }

  private static @Nullable Format formatOf(String text, int start, int end) {
    if (end - start < 2 || !INITIALS.contains(text.substring(start, start + 2))) {
      return null;
    }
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
}
