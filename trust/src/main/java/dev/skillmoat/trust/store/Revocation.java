package dev.skillmoat.trust.store;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.keys.Digests;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Trust withdrawn from a digest or from a publisher. It outranks every approval.
 *
 * @param digest empty where a publisher is revoked
 * @param after where given, the publisher's signatures that a trusted time shows older stay good
 * @param revokedAt RFC 3339
 */
public record Revocation(
    String digest,
    @Nullable Signer publisher,
    @Nullable Instant after,
    String reason,
    String revokedAt) {

  public static Revocation ofDigest(String digest, String reason) {
    return new Revocation(Digests.parse(digest), null, null, reason, TrustStore.now());
  }

  /** A publisher with no issuer is revoked under every issuer. */
  public static Revocation ofPublisher(Signer publisher, @Nullable Instant after, String reason) {
    return new Revocation("", publisher, after, reason, TrustStore.now());
  }

  /** The digest, or the publisher in its one-line form. */
  public String target() {
    return publisher == null ? digest : publisher.toString();
  }

  public boolean covers(Signed signed) {
    return publisher != null
        && publisher.covers(signed.signer())
        && (after == null || !signed.predates(after));
  }

  /** Whether another is of this digest or publisher, for any time. */
  public boolean names(Revocation other) {
    return (publisher != null && other.publisher != null)
        ? publisher.covers(other.publisher)
        : target().equals(other.target());
  }

  /** Whether this revokes all that another does. */
  boolean includes(Revocation other) {
    return target().equals(other.target())
        && (after == null || (other.after != null && !other.after.isBefore(after)));
  }

  static Revocation fromJson(Node json) {
    String reason = json.get("reason").text();
    String revokedAt = json.get("revoked_at").text();
    if (json.get("digest").isPresent()) {
      String digest = json.allowing("digest", "reason", "revoked_at").get("digest").asString();
      return new Revocation(
          StoreFormat.at(json, () -> Digests.parse(digest)), null, null, reason, revokedAt);
    }
    json.allowing("publisher", "after", "reason", "revoked_at");
    Signer written = Signer.parse(json.get("publisher").asString().strip());
    Signer publisher = StoreFormat.at(json, () -> Signer.typed(written.id(), written.issuer()));
    String after = json.get("after").asStringOrNull();
    try {
      return new Revocation(
          "", publisher, after == null ? null : Instant.parse(after), reason, revokedAt);
    } catch (DateTimeParseException e) {
      throw json.get("after").mistake("\"after\" must be a time such as 2026-03-01T12:00:00Z");
    }
  }

  Map<String, @Nullable Object> toJson() {
    return StoreFormat.withoutEmpty(
        Json.object(
            publisher == null ? "digest" : "publisher",
            target(),
            "after",
            after,
            "reason",
            reason,
            "revoked_at",
            revokedAt));
  }
}
