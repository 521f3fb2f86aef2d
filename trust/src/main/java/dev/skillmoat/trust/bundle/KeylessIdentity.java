package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1UTF8String;

/** Reads whom Fulcio issued a certificate to. */
final class KeylessIdentity {
  private static final String ISSUER = "1.3.6.1.4.1.57264.1.8";
  private static final String LEGACY_ISSUER = "1.3.6.1.4.1.57264.1.1";
  private static final Set<Object> EMAIL_AND_URI = Set.of(1, 6);

  private KeylessIdentity() {}

  static Signer of(X509Certificate leaf) throws CertificateException {
    Collection<List<?>> names = leaf.getSubjectAlternativeNames();
    List<?> name = names == null || names.size() != 1 ? List.of() : names.iterator().next();
    String issuer = issuer(leaf);
    if (name.isEmpty()
        || !EMAIL_AND_URI.contains(name.get(0))
        || issuer.isBlank()
        || String.valueOf(name.get(1)).contains(" ")) {
      throw new BadSignature("its certificate must name one email address or URL, and an issuer");
    }
    return new Signer(String.valueOf(name.get(1)), issuer);
  }

  private static String issuer(X509Certificate leaf) {
    byte[] current = leaf.getExtensionValue(ISSUER);
    if (current != null) {
      return ASN1UTF8String.getInstance(octets(current)).getString();
    }
    byte[] legacy = leaf.getExtensionValue(LEGACY_ISSUER);
    return legacy == null ? "" : new String(octets(legacy), UTF_8);
  }

  private static byte[] octets(byte[] extension) {
    return ASN1OctetString.getInstance(extension).getOctets();
  }
}
