package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.keys.Digests;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Who made a signature. {@link #toString} and {@link #parse} give its one-line form, for storage.
 *
 * @param id an email address or a workflow's URL; or {@code key:} or {@code root:} and the SHA-256
 *     of a public key or root certificate
 * @param issuer the login service that vouches for an identity; otherwise empty
 */
public record Signer(String id, String issuer) {
  public static final String GOOGLE = "https://accounts.google.com";
  public static final String GITHUB_ACTIONS = "https://token.actions.githubusercontent.com";

  private static final String GITHUB = "https://github.com/";
  private static final String KEY = "key:";
  private static final String ROOT = "root:";

  /** An identity. With no issuer: Google for an email address, GitHub Actions for a workflow. */
  public static Signer identity(String identity, @Nullable String issuer) {
    var named = typed(identity, issuer == null ? "" : issuer);
    if (!named.isIdentity()) {
      throw new SkillmoatException(
          identity + " is a fingerprint, not an identity",
          "give its file with --key or --root-cert");
    }
    if (!named.issuer.isEmpty()) {
      return named;
    }
    if (named.id.startsWith(GITHUB)) {
      return new Signer(named.id, GITHUB_ACTIONS);
    }
    if (named.isEmail()) {
      return new Signer(named.id, GOOGLE);
    }
    throw new SkillmoatException(
        identity + " needs an issuer", "only email addresses and GitHub workflows have a default");
  }

  /** An identity or a fingerprint as someone typed it. An empty issuer stays empty. */
  public static Signer typed(String id, String issuer) {
    var named = new Signer(id.strip(), issuer.strip());
    if (!named.isIdentity()) {
      String lower = named.id.toLowerCase(Locale.ROOT);
      if (!Digests.isDigest("sha256:" + lower.substring(lower.indexOf(':') + 1))) {
        throw new SkillmoatException(id + " is not a whole fingerprint, of 64 hexadecimal digits");
      }
      return new Signer(lower, "");
    }
    if (named.id.contains(" ") || !(named.isEmail() || named.id.contains("://"))) {
      throw new SkillmoatException(
          "\"" + id + "\" is not an identity",
          "an identity is an email address or a workflow's URL; a key's file goes after --key");
    }
    int star = named.id.indexOf('*');
    if (star >= 0 && (named.isEmail() || !named.id.contains("@") || star < named.id.length() - 1)) {
      throw new SkillmoatException(
          id + ": * may stand only at the end of a workflow's ref",
          "for example .../release.yml@refs/tags/*");
    }
    if (!named.issuer.isEmpty() && !named.issuer.contains("://")) {
      throw new SkillmoatException(issuer + " is not an issuer's URL", "for example " + GOOGLE);
    }
    if (named.id.startsWith(GITHUB) && !named.id.contains("@")) {
      throw new SkillmoatException(
          id + " is not a workflow's identity",
          "write "
              + GITHUB
              + "OWNER/REPO/.github/workflows/FILE@refs/heads/main,"
              + " or end in @refs/tags/* for every tag");
    }
    return named;
  }

  public static Signer key(byte[] subjectPublicKeyInfo) {
    return new Signer(KEY + Sha256.hex(subjectPublicKeyInfo), "");
  }

  public static Signer root(byte[] certificate) {
    return new Signer(ROOT + Sha256.hex(certificate), "");
  }

  public static Signer parse(String text) {
    int open = text.indexOf(" (");
    return open > 0 && text.endsWith(")")
        ? new Signer(text.substring(0, open), text.substring(open + 2, text.length() - 1))
        : new Signer(text, "");
  }

  public boolean isKey() {
    return id.startsWith(KEY) && issuer.isEmpty();
  }

  public boolean isRoot() {
    return id.startsWith(ROOT) && issuer.isEmpty();
  }

  public boolean isIdentity() {
    return !isKey() && !isRoot();
  }

  public boolean isEmail() {
    return id.indexOf('@') > 0 && id.indexOf(':') < 0 && id.indexOf('/') < 0;
  }

  /**
   * Whether this, as a user named it, stands for the signer of a bundle. No issuer stands for any.
   * A workflow's ref may end in {@code *}, as in {@code release.yml@refs/tags/*}.
   */
  public boolean covers(Signer actual) {
    if (isIdentity() != actual.isIdentity()) {
      return false;
    }
    if (!issuer.isEmpty() && !withoutSlash(issuer).equals(withoutSlash(actual.issuer))) {
      return false;
    }
    if (isEmail()) {
      // Unicode's case folding would let the Kelvin sign pass for a k.
      return id.equals(actual.id) || (id.equalsIgnoreCase(actual.id) && isAscii(actual.id));
    }
    return (id.endsWith("*") && id.contains("@"))
        ? actual.id.startsWith(id.substring(0, id.length() - 1))
        : id.equals(actual.id);
  }

  @Override
  public String toString() {
    return issuer.isEmpty() ? id : id + " (" + issuer + ")";
  }

  private static String withoutSlash(String url) {
    return url.endsWith("/") ? url.substring(0, url.length() - 1) : url;
  }

  private static boolean isAscii(String text) {
    return text.getBytes(UTF_8).length == text.length();
  }
}
