package dev.skillmoat.trust.bundle;

import dev.skillmoat.base.Sha256;
import java.util.List;

/**
 * What signatures are checked against. Being here makes a signer recognisable, not trusted.
 *
 * @param keys public keys in DER, for other tools' bundles: Skillmoat's carry their key
 * @param rootCertificates roots in DER, for private chains that leave theirs out
 */
public record Anchors(
    List<SigstoreRoot> sigstoreRoots, List<byte[]> keys, List<byte[]> rootCertificates) {

  public static Anchors of(SigstoreRoot root) {
    return new Anchors(List.of(root), List.of(), List.of());
  }

  /** Differs whenever the anchors do. */
  public String fingerprint() {
    var all = new StringBuilder();
    for (SigstoreRoot root : sigstoreRoots) {
      all.append(root.fingerprint());
    }
    for (byte[] key : keys) {
      all.append(Signer.key(key));
    }
    for (byte[] certificate : rootCertificates) {
      all.append(Signer.root(certificate));
    }
    return Sha256.hex(all.toString());
  }
}
