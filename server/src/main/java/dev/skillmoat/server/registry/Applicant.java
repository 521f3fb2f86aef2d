package dev.skillmoat.server.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.registry.store.Grant;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.store.Publisher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;

/**
 * A publisher as an operator names one.
 *
 * @param namespace empty if none was given and the name suggests none
 * @param chosen whether the namespace was given, and so may be meant for sharing
 */
public record Applicant(Signer signer, String namespace, boolean chosen) {
  private static final String GITHUB = "https://github.com/";

  /**
   * Reads {@code [NAMESPACE=]PUBLISHER}. A publisher is a public key's file or fingerprint, or an
   * identity with its issuer in brackets if that is not the usual one. Without a namespace it gets
   * the file's stem, the email's user or the GitHub owner, where there is one.
   */
  public static Applicant parse(String typed, Function<String, Path> paths) {
    int equals = typed.indexOf('=');
    String given =
        equals > 0 && !typed.substring(0, equals).contains("/")
            ? typed.substring(0, equals).strip()
            : "";
    String who = typed.substring(given.isEmpty() ? 0 : equals + 1).strip();
    Applicant applicant = named(who, paths);
    return given.isEmpty()
        ? applicant
        : new Applicant(applicant.signer, Ref.requireName(given, "namespace"), true);
  }

  Grant grant(boolean byOption) {
    if (namespace.isEmpty()) {
      throw new SkillmoatException(signer + " needs a namespace", "write NAMESPACE= before it");
    }
    return new Grant(namespace, signer, byOption);
  }

  /** The namespace that a name suggests, or the empty string. */
  public static String namespaceFor(String name) {
    String plain =
        name.toLowerCase(Locale.ROOT).replaceAll("[._ +-]+", "-").replaceAll("^-|-$", "");
    return Ref.isName(plain) ? plain : "";
  }

  private static Applicant named(String who, Function<String, Path> paths) {
    if (who.startsWith("key:")) {
      return new Applicant(Signer.typed(who, ""), "", false);
    }
    boolean isIdentity =
        (who.contains("@") || who.contains("://"))
            && !who.endsWith(".pub")
            && !Files.exists(paths.apply(who));
    if (!isIdentity) {
      Publisher key = Publisher.key(paths.apply(who));
      return new Applicant(key.signer(), namespaceFor(key.label()), false);
    }
    Signer written = Signer.parse(who);
    Signer signer = Signer.identity(written.id(), written.issuer());
    String name =
        signer.isEmail() || who.startsWith(GITHUB)
            ? signer.id().replace(GITHUB, "").split("[@/]", 2)[0]
            : "";
    return new Applicant(signer, namespaceFor(name), false);
  }
}
