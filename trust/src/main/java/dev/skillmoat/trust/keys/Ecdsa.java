package dev.skillmoat.trust.keys;

import dev.skillmoat.base.Sha256;
import java.io.IOException;
import java.math.BigInteger;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import java.util.Set;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.StandardDSAEncoding;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;

/**
 * ECDSA on NIST's three curves, by Bouncy Castle. The JDK's first builds tables for 50 ms, and is
 * then four times slower in a process too short for the optimising compiler.
 */
public final class Ecdsa {
  private static final int MAX_SIGNATURE_BYTES = 139;
  private static final Set<Object> CURVES =
      Set.of(
          SECObjectIdentifiers.secp256r1,
          SECObjectIdentifiers.secp384r1,
          SECObjectIdentifiers.secp521r1);

  private Ecdsa() {}

  /** The public half of a P-256 key. */
  public static ECPublicKeySpec publicHalf(ECPrivateKey secret) {
    var point = new FixedPointCombMultiplier().multiply(p256().getG(), secret.getS()).normalize();
    return new ECPublicKeySpec(
        new ECPoint(point.getXCoord().toBigInteger(), point.getYCoord().toBigInteger()),
        secret.getParams());
  }

  /** Signs with P-256 and SHA-256 as RFC 6979 does: the same message gives the same signature. */
  public static byte[] sign(ECPrivateKey secret, byte[] message) {
    var signer = new ECDSASigner(new HMacDSAKCalculator(new SHA256Digest()));
    signer.init(true, new ECPrivateKeyParameters(secret.getS(), p256()));
    BigInteger[] pair = signer.generateSignature(Sha256.of(message));
    try {
      return StandardDSAEncoding.INSTANCE.encode(signer.getOrder(), pair[0], pair[1]);
    } catch (IOException e) {
      throw new IllegalStateException("two numbers can be encoded", e);
    }
  }

  static boolean verifies(ECPublicKey key, byte[] hash, byte[] signature) {
    // The decoder would follow a stranger's nesting to the end of the stack.
    if (signature.length > MAX_SIGNATURE_BYTES) {
      return false;
    }
    var info = SubjectPublicKeyInfo.getInstance(key.getEncoded());
    if (!(info.getAlgorithm().getParameters() instanceof ASN1ObjectIdentifier curve
        && CURVES.contains(curve))) {
      return false;
    }
    try {
      var domain = new ECDomainParameters(CustomNamedCurves.getByOID(curve));
      var point = domain.getCurve().decodePoint(info.getPublicKeyData().getOctets());
      var signer = new ECDSASigner();
      signer.init(false, new ECPublicKeyParameters(point, domain));
      BigInteger[] pair = StandardDSAEncoding.INSTANCE.decode(domain.getN(), signature);
      return signer.verifySignature(hash, pair[0], pair[1]);
    } catch (IOException | RuntimeException malformed) {
      return false;
    }
  }

  private static ECDomainParameters p256() {
    return new ECDomainParameters(CustomNamedCurves.getByOID(SECObjectIdentifiers.secp256r1));
  }
}
