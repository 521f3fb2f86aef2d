package dev.skillmoat.audit.certificate;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.Version;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.skill.Digest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A certificate that has just been issued. {@link Verification} reads one back. */
public record Certificate(
    String id, String skillHash, Instant validUntil, Map<String, @Nullable Object> fields) {
  public static final Duration VALIDITY = Duration.ofDays(7);

  static final String SCHEMA_VERSION = "1";
  static final String SIGNATURE = "signature";
  static final String ALGORITHM = "ed25519:";

  public static Certificate issue(String id, Audit audit, Instant testedAt, SigningKey key) {
    var checks = Json.object();
    audit.scores().forEach((aspect, score) -> checks.put(aspect.toString(), score.check()));
    Instant validUntil = testedAt.plus(VALIDITY);
    var fields =
        Json.object(
            "certificate_id", id,
            "schema_version", SCHEMA_VERSION,
            "service_version", Version.NUMBER,
            "ruleset_version", Scanner.ruleset(),
            "ruleset_hash", rulesetHash(),
            "skill_name", audit.name(),
            "skill_hash", audit.skillHash(),
            "skill_digest", audit.digest(),
            "covers", audit.coverage(),
            "verdict", audit.verdict(),
            "score", audit.score(),
            "mode", audit.mode(),
            "checks", checks,
            "limitations", audit.limitations(),
            "tested_at", testedAt.toString(),
            "valid_until", validUntil.toString(),
            "public_key_id", key.id());
    byte[] signature = key.sign(signedBytes(fields));
    fields.put(SIGNATURE, ALGORITHM + Base64.getEncoder().encodeToString(signature));
    return new Certificate(id, audit.skillHash(), validUntil, fields);
  }

  public static String rulesetHash() {
    return "sha256:" + Sha256.hex(Scanner.ruleset());
  }

  /** All but the signature, with sorted keys and no spaces. */
  static byte[] signedBytes(Map<String, ? extends @Nullable Object> fields) {
    Map<String, @Nullable Object> signed = sorted(fields);
    signed.remove(SIGNATURE);
    return Json.compact(signed);
  }

  private static Map<String, @Nullable Object> sorted(Map<?, ? extends @Nullable Object> members) {
    Map<String, @Nullable Object> sorted = new TreeMap<>(Digest.PATH_ORDER);
    members.forEach((key, value) -> sorted.put(key.toString(), canonical(value)));
    return sorted;
  }

  private static @Nullable Object canonical(@Nullable Object value) {
    if (value instanceof Node node && node.isList()) {
      return node.items().stream().map(Certificate::canonical).toList();
    }
    if (value instanceof Node node && node.isMap()) {
      return sorted(node.members());
    }
    return value instanceof Map<?, ?> members ? sorted(members) : value;
  }
}
