package dev.skillmoat.audit.certificate;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a certificate holds. It needs the published keys and a clock, and no server.
 *
 * @param expired null unless the signature is good
 * @param error why it is not valid, or null if it is
 */
public record Verification(
    Node certificate, boolean signatureValid, @Nullable Boolean expired, @Nullable String error) {
  private static final int MAX_ECHO = 64;

  public static Verification of(Node certificate, List<PublishedKey> keys, Instant now) {
    String signature = certificate.get(Certificate.SIGNATURE).text();
    if (!signature.startsWith(Certificate.ALGORITHM)) {
      return forged(certificate, "it has no ed25519 signature");
    }
    String keyId = certificate.get("public_key_id").text();
    List<PublishedKey> named = keys.stream().filter(key -> key.id().equals(keyId)).toList();
    if (named.isEmpty()) {
      return forged(certificate, "its public_key_id is none of the published keys");
    }
    byte[] signed = Certificate.signedBytes(certificate.members());
    if (!named.getFirst().signed(signed, signature.substring(Certificate.ALGORITHM.length()))) {
      return forged(certificate, "the signature does not match its contents");
    }
    if (!certificate.get("schema_version").text().equals(Certificate.SCHEMA_VERSION)) {
      return new Verification(
          certificate, true, null, "its schema_version needs a newer Skillmoat");
    }
    try {
      Instant end = Instant.parse(certificate.get("valid_until").text());
      boolean expired = now.isAfter(end);
      return new Verification(certificate, true, expired, expired ? "it expired at " + end : null);
    } catch (DateTimeException _) {
      return new Verification(certificate, true, null, "its valid_until is not a time");
    }
  }

  private static Verification forged(Node certificate, String error) {
    return new Verification(certificate, false, null, error);
  }

  /** Valid only if it also covers all of this copy of the skill. */
  public Verification against(Subject copy) {
    String digest = certificate.get("skill_digest").text();
    boolean oneFile = copy.skill().files().size() == 1 && copy.skill().problems().isEmpty();
    String mismatch = null;
    if (!certificate.get("skill_hash").text().equals(copy.skillHash())) {
      mismatch = "it is for another SKILL.md";
    } else if (digest.isEmpty() && !oneFile) {
      mismatch = "it covers the SKILL.md only, and this skill has other files";
    } else if (!digest.isEmpty()
        && !(digest.equals(copy.skill().digest()) && copy.skill().problems().isEmpty())) {
      mismatch = "it is for a skill with other files";
    }
    return isValid() ? new Verification(certificate, true, false, mismatch) : this;
  }

  public boolean isValid() {
    return error == null;
  }

  /** The API's answer, which repeats what a certificate claims only if it is valid. */
  public Map<String, @Nullable Object> toJson() {
    String id = certificate.get("certificate_id").text();
    var json =
        Json.object(
            "valid",
            isValid(),
            "signature_valid",
            signatureValid,
            "expired",
            expired,
            "certificate_id",
            id.isEmpty() || id.length() > MAX_ECHO ? null : Text.printable(id));
    for (String claim : List.of("verdict", "score", "skill_hash", "skill_digest", "covers")) {
      json.put(claim, isValid() ? certificate.get(claim) : null);
    }
    json.put("valid_until", signatureValid ? certificate.get("valid_until") : null);
    json.put("error", error);
    return json;
  }
}
