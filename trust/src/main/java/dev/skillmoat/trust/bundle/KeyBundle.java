package dev.skillmoat.trust.bundle;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.trust.keys.PublicKeys;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/**
 * Bundles made with a long-lived key. The format leaves the key's hint to the signer; Skillmoat's
 * is the key itself, so that a stranger's signature can be checked before anyone trusts it.
 */
final class KeyBundle {
  private static final String MEDIA_TYPE = "application/vnd.dev.sigstore.bundle.v0.3+json";

  private static final int MAX_HASH_CHARACTERS = 64;

  private KeyBundle() {}

  static byte[] write(PublicKey key, byte[] message, byte[] signature) {
    var base64 = Base64.getEncoder();
    var hint = Json.object("hint", base64.encodeToString(key.getEncoded()));
    var digest =
        Json.object("algorithm", "SHA2_256", "digest", base64.encodeToString(Sha256.of(message)));
    return Json.pretty(
        Json.object(
            "mediaType",
            MEDIA_TYPE,
            "verificationMaterial",
            Json.object("publicKey", hint),
            "messageSignature",
            Json.object("messageDigest", digest, "signature", base64.encodeToString(signature))));
  }

  static Signed verify(Node publicKey, Content content, Anchors anchors) {
    String hint = publicKey.allowing("hint").get("hint").text();
    Optional<PublicKey> carried = parse(decode(hint));
    // Anything longer than a hash was meant as a key.
    if (carried.isEmpty() && hint.length() > MAX_HASH_CHARACTERS) {
      throw new BadSignature("the key that it carries is damaged");
    }
    if (carried.isPresent()) {
      content.requireSignedBy(carried.get());
      return signedBy(carried.get());
    }
    for (byte[] known : anchors.keys()) {
      Optional<PublicKey> key = parse(known);
      if (key.isPresent() && content.isSignedBy(key.get())) {
        return signedBy(key.get());
      }
      // cosign's hint is the key's hash.
      if (Arrays.equals(decode(hint), Sha256.of(known))) {
        throw Content.mismatch();
      }
    }
    throw new BadSignature.UnknownKey();
  }

  private static Signed signedBy(PublicKey key) {
    return new Signed(Signer.key(key.getEncoded()), "", "", "");
  }

  // A hint is a key or a hash, in base64 or hexadecimal: prose has no place outside the digest.
  private static byte[] decode(String hint) {
    try {
      return Base64.getDecoder().decode(hint);
    } catch (IllegalArgumentException e) {
      throw new BadSignature("the key's hint is not base64");
    }
  }

  private static Optional<PublicKey> parse(byte[] der) {
    try {
      return Optional.of(PublicKeys.parse(der));
    } catch (GeneralSecurityException notAKey) {
      return Optional.empty();
    }
  }
}
