package dev.skillmoat.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.keys.Digests;
import java.util.Locale;

/** Names a skill in a registry. A part that is left open is empty. */
public record Ref(String namespace, String name, String version, String digest) {
  private static final int MAX_LENGTH = 64;
  private static final String LATEST = "latest";
  private static final String DIGEST_PREFIX = "sha256:";

  /** Reads {@code [NAMESPACE/]NAME[@VERSION][@DIGEST]}, or a digest alone. */
  public static Ref parse(String typed) {
    String text = typed.strip();
    String digest = "";
    int last = text.lastIndexOf('@');
    if (text.regionMatches(true, last + 1, DIGEST_PREFIX, 0, DIGEST_PREFIX.length())) {
      digest = Digests.parse(text.substring(last + 1));
      if (last < 0) {
        return ofDigest(digest);
      }
      text = text.substring(0, last);
    }
    int at = text.indexOf('@');
    String version = at < 0 ? LATEST : text.substring(at + 1);
    String path = (at < 0 ? text : text.substring(0, at)).toLowerCase(Locale.ROOT);
    int slash = path.indexOf('/');
    return new Ref(
        slash < 0 ? "" : requireName(path.substring(0, slash), "namespace"),
        requireName(path.substring(slash + 1), "skill name"),
        version.equalsIgnoreCase(LATEST) ? "" : requireVersion(version),
        digest);
  }

  public static Ref ofDigest(String digest) {
    return new Ref("", "", "", digest);
  }

  /** Whether this is 1 to 64 lower-case letters, digits and single inner hyphens. */
  public static boolean isName(String text) {
    return !text.isEmpty()
        && text.length() <= MAX_LENGTH
        && !("-" + text + "-").contains("--")
        && text.chars().allMatch(c -> c == '-' || isDigit(c) || (c >= 'a' && c <= 'z'));
  }

  public static String requireName(String text, String kind) {
    if (!isName(text)) {
      throw new SkillmoatException(
          "\"" + text + "\" is not a " + kind,
          "write 1 to 64 lower-case letters, digits and single inner hyphens");
    }
    return text;
  }

  public static String requireVersion(String text) {
    if (text.isEmpty()
        || text.length() > MAX_LENGTH
        || text.equalsIgnoreCase(LATEST)
        || !Character.isLetterOrDigit(text.charAt(0))
        || !text.chars().allMatch(Ref::fitsVersion)) {
      throw new SkillmoatException(
          "\"" + text + "\" is not a version",
          "write up to 64 letters, digits, dots, hyphens and plus signs, such as 1.2.0");
    }
    return text;
  }

  /** Whether every part that this gives is the same in the other. */
  public boolean covers(Ref other) {
    return (namespace.isEmpty() || namespace.equals(other.namespace))
        && (name.isEmpty() || name.equals(other.name))
        && (version.isEmpty() || version.equals(other.version))
        && (digest.isEmpty() || digest.equals(other.digest));
  }

  /** {@code namespace/name}, or as much of it as is given. */
  public String skill() {
    return namespace.isEmpty() || name.isEmpty() ? namespace + name : namespace + "/" + name;
  }

  /** {@code namespace/name@version}, with the digest in place of what is not given. */
  @Override
  public String toString() {
    String pointer = version.isEmpty() ? digest : version;
    return skill().isEmpty() || pointer.isEmpty() ? skill() + pointer : skill() + "@" + pointer;
  }

  /** The text that {@link #parse} reads back whole. */
  String inFull() {
    return version.isEmpty() || digest.isEmpty() ? toString() : this + "@" + digest;
  }

  private static boolean fitsVersion(int c) {
    return c == '.' || c == '-' || c == '+' || (c < 128 && Character.isLetterOrDigit(c));
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
