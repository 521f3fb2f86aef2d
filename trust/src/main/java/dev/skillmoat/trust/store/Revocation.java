package dev.skillmoat.trust.store;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.keys.Digests;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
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

  private static final int DAY_LENGTH = "2026-03-01".length();

  public static Revocation ofDigest(String digest, String reason) {
    return new Revocation(Digests.parse(digest), null, null, reason, TrustStore.now());
  }

  /** A publisher with no issuer is revoked under every issuer. */
  public static Revocation ofPublisher(Signer publisher, @Nullable Instant after, String reason) {
    return new Revocation("", publisher, after, reason, TrustStore.now());
  }

  /** A time with its zone, or the start of a day in UTC. A time with no zone is not guessed at. */
  public static Instant parseTime(String typed) {
    String text = typed.strip();
    try {
      if (text.length() <= DAY_LENGTH) {
        return LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
      }
      String clock = text.substring(DAY_LENGTH + 1).replace(" ", "").replace("UTC", "Z");
      DateTimeFormatter anyOffset =
          new DateTimeFormatterBuilder()
              .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
              .parseCaseInsensitive()
              .parseLenient()
              .appendOffset("+HH", "Z")
              .toFormatter(Locale.ROOT)
              .withResolverStyle(ResolverStyle.STRICT);
      String standard = text.substring(0, DAY_LENGTH) + "T" + clock;
      return OffsetDateTime.parse(standard, anyOffset).toInstant();
    } catch (DateTimeParseException e) {
      throw new SkillmoatException(
          typed
              + " is not a day, or a time with its zone, as in 2026-03-01 or 2026-03-01T12:00:00Z");
    }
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

  /** Of this and a later one for the same target, the one that revokes more; at a tie, this. */
  Revocation wider(Revocation later) {
    return after == null || (later.after != null && !later.after.isBefore(after)) ? this : later;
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
    Instant time = after == null ? null : StoreFormat.at(json.get("after"), () -> parseTime(after));
    return new Revocation("", publisher, time, reason, revokedAt);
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
