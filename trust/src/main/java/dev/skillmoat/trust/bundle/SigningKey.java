package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.keys.KeyFile;
import dev.skillmoat.trust.keys.Pem;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.util.BigIntegers;

/** An ECDSA P-256 key, the kind that every Sigstore client can check. */
public final class SigningKey implements Credential {
  private static final String CURVE = "secp256r1";

  private final KeyPair pair;

  private SigningKey(KeyPair pair) {
    this.pair = pair;
  }

  public static SigningKey generate() {
    try {
      var generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(new ECGenParameterSpec(CURVE));
      return new SigningKey(generator.generateKeyPair());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has P-256", e);
    }
  }

  /** Reads an unencrypted PEM key, as {@link #write} or OpenSSL made it. */
  public static SigningKey read(Path file) {
    return parse(Pem.read(file), file.toString());
  }

  private static SigningKey parse(String text, String file) {
    if (text.contains("-----BEGIN ENCRYPTED") || text.contains("Proc-Type: 4,ENCRYPTED")) {
      throw new SkillmoatException(
          file + " is encrypted", "give an unencrypted key, which a pipe can supply");
    }
    try (var blocks = new PEMParser(new StringReader(text))) {
      for (Object block = blocks.readObject(); block != null; block = blocks.readObject()) {
        if ((block instanceof PEMKeyPair both ? both.getPrivateKeyInfo() : block)
            instanceof PrivateKeyInfo key) {
          return of(key, file);
        }
      }
    } catch (IOException | GeneralSecurityException | IllegalStateException e) {
      throw new SkillmoatException(file + ": its private key is cut short or damaged");
    }
    throw new SkillmoatException(
        file + " holds no private key", "give the .key file that 'skillmoat keygen' wrote");
  }

  private static SigningKey of(PrivateKeyInfo info, String file)
      throws IOException, GeneralSecurityException {
    if (!SECObjectIdentifiers.secp256r1.equals(info.getPrivateKeyAlgorithm().getParameters())) {
      throw new SkillmoatException(
          file + " is not an ECDSA P-256 key", "make one with 'skillmoat keygen NAME'");
    }
    var factory = KeyFactory.getInstance("EC");
    var secret = (ECPrivateKey) factory.generatePrivate(new PKCS8EncodedKeySpec(info.getEncoded()));
    // The usual multiplier takes a time that depends on the secret.
    var generator = CustomNamedCurves.getByName(CURVE).getG();
    var point = new FixedPointCombMultiplier().multiply(generator, secret.getS()).normalize();
    var spec =
        new ECPublicKeySpec(
            new ECPoint(point.getXCoord().toBigInteger(), point.getYCoord().toBigInteger()),
            secret.getParams());
    return new SigningKey(new KeyPair(factory.generatePublic(spec), secret));
  }

  /** Writes both halves, or neither if either file exists. */
  public void write(Path privateFile, Path publicFile) {
    KeyFile.requireAbsent(privateFile);
    KeyFile.requireAbsent(publicFile);
    KeyFile.createPrivate(privateFile, Pem.encode(Pem.PRIVATE_KEY, pair.getPrivate().getEncoded()));
    KeyFile.createPublic(publicFile, Pem.encode(Pem.PUBLIC_KEY, publicKey().getEncoded()));
  }

  /** Whether any PEM block in this text, however it is indented, holds the private half. */
  public boolean isIn(String text) {
    byte[] secret = BigIntegers.asUnsignedByteArray(((ECPrivateKey) pair.getPrivate()).getS());
    String begin = Pem.PRIVATE_KEY + "-----";
    for (int at = text.indexOf(begin); at >= 0; at = text.indexOf(begin, at + 1)) {
      int end = text.indexOf('-', at + begin.length());
      String body = text.substring(at + begin.length(), end < 0 ? text.length() : end);
      try {
        byte[] der = Base64.getMimeDecoder().decode(body.replace("\\n", ""));
        if (new String(der, ISO_8859_1).contains(new String(secret, ISO_8859_1))) {
          return true;
        }
      } catch (IllegalArgumentException _) {
        // Prose between two blocks.
      }
    }
    return false;
  }

  public PublicKey publicKey() {
    return pair.getPublic();
  }

  public Signer signer() {
    return Signer.key(publicKey().getEncoded());
  }

  @Override
  public byte[] sign(byte[] message) {
    try {
      var signature = Signature.getInstance("SHA256withECDSA");
      signature.initSign(pair.getPrivate());
      signature.update(message);
      return KeyBundle.write(publicKey(), message, signature.sign());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK signs with P-256", e);
    }
  }
}
