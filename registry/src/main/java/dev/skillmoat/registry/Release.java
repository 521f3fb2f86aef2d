package dev.skillmoat.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.trust.keys.Digests;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One published version. The log proves its {@code ref} and {@code signer}; the rest is the
 * registry's word, and the description and reason are strangers' text.
 *
 * @param ref with every part given
 * @param signer as {@code Signer.parse} reads it
 * @param verdict {@code safe}, {@code review} or {@code blocked}, by the registry's latest scan
 * @param reason why it was yanked or revoked, if it was
 * @param logIndex the place of its {@code publish} entry in the log
 */
public record Release(
    Ref ref,
    String signer,
    String description,
    String verdict,
    Status status,
    String reason,
    String publishedAt,
    long logIndex) {

  /** Whether a version is on offer. */
  public enum Status {
    ACTIVE,
    /** Served only to those who name its version or digest. */
    YANKED,
    /** BLOCKED by a later scan, and not approved. It is not served. */
    BLOCKED,
    /** Never served again. */
    REVOKED;

    /** The gravest that applies. */
    public static Status of(boolean revoked, boolean blocked, boolean yanked) {
      return revoked ? REVOKED : blocked ? BLOCKED : yanked ? YANKED : ACTIVE;
    }

    public boolean isServed() {
      return this == ACTIVE || this == YANKED;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Release fromJson(Node json) {
    Node status = json.get("status");
    return new Release(
        new Ref(
            Ref.requireName(json.get("namespace").asString(), "namespace"),
            Ref.requireName(json.get("name").asString(), "skill name"),
            Ref.requireVersion(json.get("version").asString()),
            Digests.parse(json.get("digest").asString())),
        json.get("signer").asString(),
        json.get("description").text(),
        json.get("verdict").asString(),
        Stream.of(Status.values())
            .filter(known -> known.toString().equals(status.asString()))
            .findFirst()
            .orElseThrow(() -> status.mistake("the status is one from a newer Skillmoat")),
        json.get("reason").text(),
        json.get("published_at").asString(),
        json.get("log_index").asLong());
  }

  public Release withoutDescription() {
    return new Release(ref, signer, "", verdict, status, reason, publishedAt, logIndex);
  }

  public Map<String, @Nullable Object> toJson() {
    var json = Json.object("namespace", ref.namespace(), "name", ref.name());
    json.putAll(Json.object("version", ref.version(), "digest", ref.digest(), "signer", signer));
    json.putAll(Json.object("description", description, "verdict", verdict, "status", status));
    json.putAll(Json.object("reason", reason, "published_at", publishedAt, "log_index", logIndex));
    return json;
  }
}
