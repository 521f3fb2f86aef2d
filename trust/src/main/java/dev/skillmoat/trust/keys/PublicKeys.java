package dev.skillmoat.trust.keys;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.X509EncodedKeySpec;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** The public keys that can check a signature: ECDSA, and RSA of 2,048 bits or more. */
public final class PublicKeys {
  private static final int MIN_RSA_BITS = 2048;
  private static final AtomicBoolean PRELOADED = new AtomicBoolean();

  private PublicKeys() {}

  /**
   * Has the JDK build its P-256 tables, which takes 50 ms once, while the caller reads its files.
   */
  public static void preload() {
    if (!PRELOADED.getAndSet(true)) {
      Thread.ofPlatform().daemon().start(new FutureTask<>(PublicKeys::useTables));
    }
  }

  private static KeyPair useTables() throws GeneralSecurityException {
    var generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(256);
    return generator.generateKeyPair();
  }

  /** The key in a PEM file. */
  public static PublicKey read(Path file) {
    try {
      return parse(Pem.decode(Pem.read(file), Pem.PUBLIC_KEY, file.toString()));
    } catch (GeneralSecurityException e) {
      throw new SkillmoatException(file + ": " + e.getMessage());
    }
  }

  /** Parses a SubjectPublicKeyInfo. */
  public static PublicKey parse(byte[] der) throws GeneralSecurityException {
    var spec = new X509EncodedKeySpec(der);
    try {
      return KeyFactory.getInstance("EC").generatePublic(spec);
    } catch (InvalidKeySpecException notElliptic) {
      try {
        var key = (RSAPublicKey) KeyFactory.getInstance("RSA").generatePublic(spec);
        if (key.getModulus().bitLength() >= MIN_RSA_BITS) {
          return key;
        }
      } catch (InvalidKeySpecException notRsa) {
        notElliptic.addSuppressed(notRsa);
      }
      throw new InvalidKeySpecException(
          "not an ECDSA key, nor an RSA key of 2,048 bits or more", notElliptic);
    }
  }

  /** The size of the SHA-2 hash that Sigstore pairs with this key. */
  public static int hashBits(PublicKey key) {
    return key instanceof ECPublicKey elliptic
        ? Math.min(512, elliptic.getParams().getCurve().getField().getFieldSize())
        : 256;
  }

  /** Whether the key made this signature over the message's SHA-2 hash of that size. */
  public static boolean verifies(PublicKey key, int hashBits, byte[] message, byte[] signature) {
    try {
      var check =
          Signature.getInstance(
              "SHA" + hashBits + "with" + (key instanceof ECPublicKey ? "ECDSA" : "RSA"));
      check.initVerify(key);
      check.update(message);
      return check.verify(signature);
    } catch (GeneralSecurityException malformed) {
      return false;
    }
  }
}
