package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.trust.keys.PublicKeys;
import java.io.ByteArrayOutputStream;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** The bytes that a bundle's signature covers, and the signature. */
final class Content {
  private static final String IN_TOTO = "application/vnd.in-toto+json";

  private final byte[] signed;
  private final byte[] signature;
  private final boolean envelope;

  private Content(byte[] signed, byte[] signature, boolean envelope) {
    this.signed = signed;
    this.signature = signature;
    this.envelope = envelope;
  }

  static Content ofMessage(Node messageSignature, byte[] message) {
    Node digest = messageSignature.allowing("messageDigest", "signature").get("messageDigest");
    digest.allowing("algorithm", "digest");
    if (digest.isPresent() && !digest.get("algorithm").text().equals("SHA2_256")) {
      throw digest.mistake("the message's digest must be SHA2_256");
    }
    if (digest.isPresent() && !Arrays.equals(bytes(digest.get("digest")), Sha256.of(message))) {
      throw mismatch();
    }
    return new Content(message, bytes(messageSignature.get("signature")), false);
  }

  /** A DSSE envelope signs its payload together with the payload's type and length. */
  static Content ofEnvelope(Node envelope) {
    envelope.allowing("payload", "payloadType", "signatures");
    List<Node> signatures = envelope.get("signatures").asList();
    if (!envelope.get("payloadType").text().equals(IN_TOTO) || signatures.size() != 1) {
      throw envelope.mistake("the envelope must hold an in-toto statement and one signature");
    }
    byte[] payload = bytes(envelope.get("payload"));
    var signed = new ByteArrayOutputStream();
    String header = "DSSEv1 " + IN_TOTO.length() + " " + IN_TOTO + " " + payload.length + " ";
    signed.writeBytes(header.getBytes(UTF_8));
    signed.writeBytes(payload);
    byte[] signature = bytes(signatures.getFirst().allowing("sig", "keyid").get("sig"));
    return new Content(signed.toByteArray(), signature, true);
  }

  static byte[] bytes(Node base64) {
    try {
      return Base64.getDecoder().decode(base64.asString());
    } catch (IllegalArgumentException e) {
      throw base64.mistake("\"" + base64.key() + "\" is not base64");
    }
  }

  static BadSignature mismatch() {
    return new BadSignature("the signature does not match what it signs");
  }

  byte[] sha256() {
    return Sha256.of(signed);
  }

  byte[] signature() {
    return signature;
  }

  boolean isSignedBy(PublicKey key) {
    return PublicKeys.verifies(key, envelope ? PublicKeys.hashBits(key) : 256, signed, signature);
  }

  void requireSignedBy(PublicKey key) {
    if (!isSignedBy(key)) {
      throw mismatch();
    }
  }
}
