package dev.skillmoat.trust.keys;

import dev.skillmoat.base.SkillmoatException;
import java.util.Locale;

/** Digests as people type them. */
public final class Digests {
  private static final String PREFIX = "sha256:";

  private Digests() {}

  /** Whether this is {@code sha256:} and 64 lower-case hexadecimal digits. */
  public static boolean isDigest(String text) {
    if (text.length() != PREFIX.length() + 64 || !text.startsWith(PREFIX)) {
      return false;
    }
    for (int i = PREFIX.length(); i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) {
        return false;
      }
    }
    return true;
  }

  /** The digest in its one spelling, whatever the letter case, with or without its prefix. */
  public static String parse(String typed) {
    String lower = typed.strip().toLowerCase(Locale.ROOT);
    String digest = lower.startsWith(PREFIX) ? lower : PREFIX + lower;
    if (!isDigest(digest)) {
      throw new SkillmoatException(
          typed + " is not a digest", "a digest is sha256: and 64 hexadecimal digits");
    }
    return digest;
  }

  /** The digits alone, to name a file by. */
  public static String hex(String digest) {
    return parse(digest).substring(PREFIX.length());
  }
}
