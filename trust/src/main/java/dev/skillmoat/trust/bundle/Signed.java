package dev.skillmoat.trust.bundle;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a valid signature shows. Times are RFC 3339 text, parsed only when they decide something.
 *
 * @param subject the name on a private chain's signing certificate; otherwise empty
 * @param signedAt when a log or timestamp authority saw the signature; empty if none did
 * @param expires when a private chain's first certificate runs out; otherwise empty
 */
public record Signed(Signer signer, String subject, String signedAt, String expires) {

  public static Signed fromJson(Node json) {
    json.allowing("signer", "subject", "signed_at", "expires");
    return new Signed(
        Signer.parse(json.get("signer").asString()),
        json.get("subject").text(),
        json.get("signed_at").text(),
        json.get("expires").text());
  }

  public Map<String, @Nullable Object> toJson() {
    var json =
        Json.object(
            "signer",
            signer.toString(),
            "subject",
            subject,
            "signed_at",
            signedAt,
            "expires",
            expires);
    json.values().removeIf(""::equals);
    return json;
  }

  /** Whether a trusted time shows that the signature is older than this. */
  public boolean predates(Instant time) {
    try {
      return Instant.parse(signedAt).isBefore(time);
    } catch (DateTimeParseException noTrustedTime) {
      return false;
    }
  }

  public boolean hasExpired() {
    return !expires.isEmpty() && Instant.parse(expires).isBefore(Instant.now());
  }
}
