package dev.skillmoat.trust;

import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Revocation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The words of a verification. */
final class Reasons {
  static final String TRUST_KEY =
      "get the publisher's public key from them, and run: skillmoat trust --key FILE";

  private Reasons() {}

  static String signedBy(Signed signed, String label) {
    String name = signed.subject().isEmpty() ? label : signed.subject();
    return "signed by "
        + (name.isEmpty() ? signed.signer().toString() : name + " (" + signed.signer() + ")")
        + (signed.signedAt().isEmpty() ? "" : " at " + signed.signedAt());
  }

  static String pinned(Pin pin) {
    return (pin.by() == Pin.By.PIN ? "these bytes were pinned" : "these bytes were installed")
        + (pin.pinnedAt().isEmpty() ? "" : " at " + pin.pinnedAt());
  }

  static String revoked(Revocation revocation) {
    return (revocation.publisher() == null ? "its digest" : "its signer " + revocation.target())
        + " is revoked"
        + (revocation.after() == null ? "" : " for all not shown older than " + revocation.after())
        + (revocation.reason().isEmpty() ? "" : ": " + revocation.reason());
  }

  static String remedy(Signatures broken) {
    return broken.hint().isEmpty() && broken.fault().contains("only line endings differ")
        ? "git may have converted them: check it out again with core.autocrlf=false"
        : broken.hint();
  }

  static String pinCommand(@Nullable Path folder) {
    String path = folder == null ? "DIR" : folder.toString();
    return "approve it with: skillmoat pin "
        + quoted(path.isEmpty() || path.startsWith("-") ? "./" + path : path);
  }

  static String trustCommand(Signer signer) {
    if (signer.isKey()) {
      return TRUST_KEY;
    }
    return signer.isRoot()
        ? "get the publisher's root certificate from them, and run: skillmoat trust --root-cert FILE"
        : "to trust them: skillmoat trust "
            + quoted(signer.id())
            + " --issuer "
            + quoted(signer.issuer());
  }

  // People paste these commands, and a signer chooses their own identity.
  private static String quoted(String word) {
    boolean plain =
        word.chars()
            .allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || "@+:,./_-".indexOf(c) >= 0));
    return plain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
