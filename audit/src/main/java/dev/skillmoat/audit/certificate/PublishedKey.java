package dev.skillmoat.audit.certificate;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.jspecify.annotations.Nullable;

/**
 * One key of {@code /.well-known/auditskill-keys}.
 *
 * @param publicKey the 32 raw bytes, in base64
 * @param status {@code active}, or {@code retired} once it signs nothing new
 */
public record PublishedKey(String id, String publicKey, String status, String createdAt) {
  /** The keys of a saved key document. */
  public static List<PublishedKey> allIn(Node document) {
    if (!document.get("keys").isList()) {
      throw document.mistake("not a key document: it has no \"keys\" list");
    }
    return document.get("keys").asList().stream()
        .map(key ->
            new PublishedKey(
                key.get("key_id").asString(),
                key.get("public_key").asString(),
                key.get("status").text(),
                key.get("created_at").text()))
        .toList();
  }

  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "key_id", id,
        "algorithm", "ed25519",
        "public_key", publicKey,
        "status", status,
        "created_at", createdAt);
  }

  /** Whether this key made the signature. Base64 that is not in its one plain spelling fails. */
  boolean signed(byte[] message, String base64Signature) {
    try {
      byte[] signature = Base64.getDecoder().decode(base64Signature);
      byte[] key = Base64.getDecoder().decode(publicKey);
      return key.length == Ed25519.PUBLIC_KEY_SIZE
          && signature.length == Ed25519.SIGNATURE_SIZE
          && Ed25519.verify(signature, 0, key, 0, message, 0, message.length)
          && Base64.getEncoder().encodeToString(signature).equals(base64Signature);
    } catch (IllegalArgumentException _) {
      return false;
    }
  }
}
