package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sigstore.bundle.Bundle;
import dev.sigstore.fulcio.client.FulcioVerificationException;
import dev.sigstore.fulcio.client.FulcioVerifier;
import dev.sigstore.rekor.client.RekorEntry;
import dev.sigstore.rekor.client.RekorVerificationException;
import dev.sigstore.rekor.client.RekorVerifier;
import dev.sigstore.timestamp.client.ImmutableTimestampResponse;
import dev.sigstore.timestamp.client.TimestampVerificationException;
import dev.sigstore.timestamp.client.TimestampVerifier;
import dev.sigstore.trustroot.SigstoreTrustedRoot;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.trust.keys.Certificates;
import dev.skillmoat.trust.keys.PublicKeys;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Checks a bundle with Rekor's older {@code intoto} entry, from the library's own parts. */
final class KeylessIntoto {
  static final String KIND = "intoto";

  private KeylessIntoto() {}

  static void verify(Bundle bundle, Content content, SigstoreTrustedRoot root)
      throws GeneralSecurityException, IOException {
    var leaf = (X509Certificate) bundle.getCertPath().getCertificates().getFirst();
    RekorEntry entry = bundle.getEntries().getFirst();
    content.requireSignedBy(PublicKeys.parse(leaf.getPublicKey().getEncoded()));
    requireLogged(bundle, leaf, entry);
    try {
      FulcioVerifier.newFulcioVerifier(root).verifySigningCertificate(bundle.getCertPath());
      for (Bundle.Timestamp timestamp : bundle.getTimestamps()) {
        var reply = ImmutableTimestampResponse.builder().encoded(timestamp.getRfc3161Timestamp());
        TimestampVerifier.newTimestampVerifier(root).verify(reply.build(), content.signature());
      }
      RekorVerifier.newRekorVerifier(root).verifyEntry(entry);
    } catch (FulcioVerificationException
        | TimestampVerificationException
        | RekorVerificationException e) {
      throw new GeneralSecurityException(e.getMessage(), e);
    }
  }

  private static void requireLogged(Bundle bundle, X509Certificate leaf, RekorEntry entry)
      throws GeneralSecurityException {
    var envelope =
        bundle.getDsseEnvelope().orElseThrow(() -> new BadSignature("it has no envelope"));
    byte[] logged = Base64.getDecoder().decode(entry.getBody());
    Node body = Json.parse(new String(logged, UTF_8), "the log entry");
    Node hash = body.get("spec").get("content").get("payloadHash");
    List<Node> signatures =
        body.get("spec").get("content").get("envelope").get("signatures").asList();
    boolean same =
        body.get("apiVersion").text().equals("0.0.2")
            && hash.get("algorithm").text().equals("sha256")
            && hash.get("value").text().equals(Sha256.hex(envelope.getPayload()))
            && signatures.size() == 1
            // The log encodes the signature twice over.
            && Arrays.equals(
                Content.bytes(signatures.getFirst().get("sig")),
                Base64.getEncoder().encode(envelope.getSignature()))
            && leaf.equals(
                Certificates.parse(Content.bytes(signatures.getFirst().get("publicKey"))));
    if (!same) {
      throw new BadSignature("its log entry is of another signature");
    }
  }
}
