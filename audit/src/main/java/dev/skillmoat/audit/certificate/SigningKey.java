package dev.skillmoat.audit.certificate;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** A named Ed25519 private key. Bouncy Castle signs, as the JDK takes many times longer. */
public final class SigningKey {
  public static final String KEY_VARIABLE = "SKILLMOAT_SIGNING_KEY";
  public static final String ID_VARIABLE = "SKILLMOAT_KEY_ID";

  private static final byte[] PKCS8_PREFIX =
      HexFormat.of().parseHex("302e020100300506032b657004220420");

  private final String id;
  private final byte[] seed;
  private final byte[] publicKey = new byte[Ed25519.PUBLIC_KEY_SIZE];

  /** The key of this 32-byte seed. An empty id stands for one made from the public key. */
  public SigningKey(String id, byte[] seed) {
    this.seed = seed.clone();
    Ed25519.generatePublicKey(seed, 0, publicKey, 0);
    this.id = id.isEmpty() ? "skillmoat-" + Sha256.hex(publicKey).substring(0, 16) : id;
  }

  public static SigningKey generate() {
    byte[] seed = new byte[Ed25519.SECRET_KEY_SIZE];
    new SecureRandom().nextBytes(seed);
    return new SigningKey("", seed);
  }

  /** The key that the environment gives, as a base64 seed or in PEM. */
  public static Optional<SigningKey> from(Map<String, String> environment) {
    String key = environment.getOrDefault(KEY_VARIABLE, "").strip();
    String id = environment.getOrDefault(ID_VARIABLE, "").strip();
    if (key.isEmpty() && !id.isEmpty()) {
      throw new SkillmoatException(ID_VARIABLE + " is set, but " + KEY_VARIABLE + " is not");
    }
    if (id.length() > 128 || !id.chars().allMatch(c -> c > ' ' && c <= '~')) {
      throw new SkillmoatException(ID_VARIABLE + " must be one word of printable ASCII");
    }
    return key.isEmpty() ? Optional.empty() : Optional.of(new SigningKey(id, seedOf(key)));
  }

  private static byte[] seedOf(String text) {
    String base64 =
        text.replace("-----BEGIN PRIVATE KEY-----", "").replace("-----END PRIVATE KEY-----", "");
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(String.join("", base64.strip().lines().toList()));
    } catch (IllegalArgumentException _) {
      bytes = new byte[0];
    }
    int start = bytes.length - Ed25519.SECRET_KEY_SIZE;
    if (start < 0 || (start > 0 && !Arrays.equals(Arrays.copyOf(bytes, start), PKCS8_PREFIX))) {
      throw new SkillmoatException(
          KEY_VARIABLE + " is not an Ed25519 private key",
          "give 32 bytes in base64 ('openssl rand -base64 32'), or the key in PEM");
    }
    return Arrays.copyOfRange(bytes, start, bytes.length);
  }

  public String id() {
    return id;
  }

  /** The 32 raw bytes. */
  public byte[] publicKey() {
    return publicKey.clone();
  }

  /** The secret, for the one place that stores it. */
  public byte[] seed() {
    return seed.clone();
  }

  public byte[] sign(byte[] message) {
    byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
    Ed25519.sign(seed, 0, publicKey, 0, message, 0, message.length, signature, 0);
    return signature;
  }
}
