package dev.skillmoat.trust.bundle;

import dev.skillmoat.base.Node;
import dev.skillmoat.trust.keys.Certificates;
import dev.skillmoat.trust.keys.PublicKeys;
import java.security.GeneralSecurityException;
import java.security.cert.CertPathValidator;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Signatures under an organisation's own certificate authority, with no log. */
final class CertificateChain {
  private static final int MAX_LENGTH = 10;
  private static final String CODE_SIGNING = "1.3.6.1.5.5.7.3.3";

  private CertificateChain() {}

  /** The signer is the chain's root: a known one if any fits, or else the chain's own last. */
  static Signed verify(Node chain, Content content, Anchors anchors) {
    List<Node> entries = chain.allowing("certificates").get("certificates").asList();
    if (entries.isEmpty() || entries.size() > MAX_LENGTH) {
      throw new BadSignature("the chain must hold from 1 to " + MAX_LENGTH + " certificates");
    }
    try {
      List<X509Certificate> path = new ArrayList<>();
      for (Node entry : entries) {
        path.add(Certificates.parse(Content.bytes(entry.allowing("rawBytes").get("rawBytes"))));
      }
      X509Certificate leaf = path.getFirst();
      requireCodeSigning(leaf);
      content.requireSignedBy(PublicKeys.parse(leaf.getPublicKey().getEncoded()));
      X509Certificate root = rootOf(path, anchors);
      Instant expires =
          Stream.concat(path.stream(), Stream.of(root))
              .map(certificate -> certificate.getNotAfter().toInstant())
              .min(Comparator.naturalOrder())
              .orElseThrow();
      return new Signed(
          Signer.root(root.getEncoded()), Certificates.subject(leaf), "", expires.toString());
    } catch (GeneralSecurityException e) {
      throw new BadSignature("the certificate chain is not valid: " + e.getMessage());
    }
  }

  private static X509Certificate rootOf(List<X509Certificate> path, Anchors anchors)
      throws GeneralSecurityException {
    for (byte[] known : anchors.rootCertificates()) {
      X509Certificate root = Certificates.parse(known);
      if (issued(root, path.getLast())) {
        validate(path, root);
        return root;
      }
    }
    validate(path, path.getLast());
    return path.getLast();
  }

  private static boolean issued(X509Certificate root, X509Certificate certificate) {
    try {
      certificate.verify(root.getPublicKey());
      return true;
    } catch (GeneralSecurityException byAnother) {
      return false;
    }
  }

  // Judged as of the leaf's first day, so that the answer never changes. Expiry is told apart.
  private static void validate(List<X509Certificate> path, X509Certificate root)
      throws GeneralSecurityException {
    var parameters = new PKIXParameters(Set.of(new TrustAnchor(root, null)));
    parameters.setRevocationEnabled(false);
    parameters.setDate(path.getFirst().getNotBefore());
    List<X509Certificate> below = path.stream().filter(link -> !link.equals(root)).toList();
    CertPathValidator.getInstance("PKIX")
        .validate(CertificateFactory.getInstance("X.509").generateCertPath(below), parameters);
  }

  // A root that also issues web servers' certificates must not make each of them a publisher.
  private static void requireCodeSigning(X509Certificate leaf) throws CertificateException {
    boolean[] usage = leaf.getKeyUsage();
    List<String> purposes = leaf.getExtendedKeyUsage();
    boolean signs = usage != null && usage[0];
    if (purposes == null ? !signs : !purposes.contains(CODE_SIGNING)) {
      throw new BadSignature("the signing certificate is not meant for signing code");
    }
  }
}
