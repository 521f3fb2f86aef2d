package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says who signed a bundle. Whether they are trusted is for the caller to decide. */
public final class Bundles {
  /** An in-toto statement, and who signed it. */
  public record Attestation(Node statement, Signed signed) {}

  /** Room for a statement that lists as many files as a skill may have. */
  private static final int MAX_BYTES = 8 << 20;

  private static final String SOURCE = "the bundle";

  private Bundles() {}

  /**
   * Checks a keyless or key-made bundle over a message.
   *
   * @throws BadSignature if it is malformed or proves nothing
   */
  public static Signed verify(byte[] message, byte[] bundle, Anchors anchors) {
    Node json = wellFormed(() -> parse(bundle));
    if (!json.get("dsseEnvelope").isPresent()) {
      Content content = wellFormed(() -> Content.ofMessage(json.get("messageSignature"), message));
      return signerOf(json, content, Sha256.hex(message), anchors);
    }
    Node envelope = json.get("dsseEnvelope");
    String digest = Sha256.hex(message);
    if (!wellFormed(() -> subjects(statement(envelope))).contains(digest)) {
      throw Content.mismatch();
    }
    return signerOf(json, wellFormed(() -> Content.ofEnvelope(envelope)), digest, anchors);
  }

  /**
   * Checks a bundle that carries its own statement, which a private chain may have signed too.
   *
   * @throws BadSignature if it is malformed or proves nothing
   */
  public static Attestation verifyAttestation(byte[] bundle, Anchors anchors) {
    Node json = wellFormed(() -> parse(bundle));
    Content content = wellFormed(() -> Content.ofEnvelope(json.get("dsseEnvelope")));
    Node statement = wellFormed(() -> statement(json.get("dsseEnvelope")));
    Node material = json.get("verificationMaterial");
    Node chain = material.get("x509CertificateChain");
    if (chain.isPresent() && !hasLogMaterial(material)) {
      return new Attestation(
          statement, wellFormed(() -> CertificateChain.verify(chain, content, anchors)));
    }
    String subject = wellFormed(() -> subjects(statement)).getFirst();
    return new Attestation(statement, signerOf(json, content, subject, anchors));
  }

  private static Signed signerOf(Node json, Content content, String subject, Anchors anchors) {
    Node material = json.get("verificationMaterial");
    if (!material.get("publicKey").isPresent()) {
      return KeylessCheck.verify(json, content, subject, anchors.sigstoreRoots());
    }
    if (hasLogMaterial(material)) {
      KeylessCheck.requireSchema(json);
    }
    return wellFormed(() -> KeyBundle.verify(material.get("publicKey"), content, anchors));
  }

  private static Node parse(byte[] bundle) {
    if (bundle.length > MAX_BYTES) {
      throw new BadSignature("the bundle is larger than 8 MiB");
    }
    Node json = Json.parse(Text.decode(bundle), SOURCE);
    json.allowing("mediaType", "verificationMaterial", "messageSignature", "dsseEnvelope");
    requireOne(json, "messageSignature", "dsseEnvelope");
    Node material = json.get("verificationMaterial");
    material.allowing(
        "publicKey",
        "certificate",
        "x509CertificateChain",
        "tlogEntries",
        "timestampVerificationData");
    requireOne(material, "publicKey", "certificate", "x509CertificateChain");
    return switch (json.get("mediaType").asString()) {
      case "application/vnd.dev.sigstore.bundle.v0.3+json",
          "application/vnd.dev.sigstore.bundle+json;version=0.3",
          "application/vnd.dev.sigstore.bundle+json;version=0.2",
          "application/vnd.dev.sigstore.bundle+json;version=0.1" ->
          json;
      default -> throw new BadSignature("not a Sigstore bundle of version 0.1 to 0.3");
    };
  }

  private static void requireOne(Node parent, String... names) {
    if (Stream.of(names).filter(name -> parent.get(name).isPresent()).count() != 1) {
      throw parent.mistake("there must be exactly one of " + String.join(", ", names));
    }
  }

  private static boolean hasLogMaterial(Node material) {
    Node timestamps = material.get("timestampVerificationData");
    return !material.get("tlogEntries").items().isEmpty()
        || (timestamps.isPresent() && !(timestamps.isMap() && timestamps.members().isEmpty()));
  }

  private static Node statement(Node envelope) {
    return Json.parse(new String(Content.bytes(envelope.get("payload")), UTF_8), "the statement");
  }

  private static List<String> subjects(Node statement) {
    List<Node> subjects = statement.get("subject").asList();
    if (subjects.isEmpty()) {
      throw statement.mistake("it has no subject");
    }
    return subjects.stream().map(subject -> subject.get("digest").get("sha256").text()).toList();
  }

  /** Runs a step in which any mistake is the bundle's own. */
  private static <T> T wellFormed(Supplier<T> step) {
    try {
      return step.get();
    } catch (BadSignature e) {
      throw e;
    } catch (SkillmoatException e) {
      throw new BadSignature(e.getMessage());
    }
  }
}
