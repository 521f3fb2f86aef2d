package dev.skillmoat.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A P-384 key with its certificates, its own first, that signs as OpenSSF model signing does. */
record Authority(String name, KeyPair keys, List<byte[]> chain) {
  private static final Instant FAR = Instant.parse("2999-01-01T00:00:00Z");

  static Authority root(String name) throws Exception {
    var self = new Authority(name, newKeys(), List.of());
    return self.issue(name, self.keys, null, FAR);
  }

  Authority intermediate() throws Exception {
    return issue("CN=Issuing", newKeys(), null, FAR);
  }

  Authority leaf(KeyPurposeId purpose, Instant until) throws Exception {
    return issue("CN=Acme Signing", newKeys(), purpose, until);
  }

  Authority leaf() throws Exception {
    return leaf(KeyPurposeId.id_kp_codeSigning, FAR);
  }

  Authority withChain(List<byte[]> other) {
    return new Authority(name, keys, other);
  }

  void sign(Path folder) throws Exception {
    var hashes = new ByteArrayOutputStream();
    List<Object> resources = new ArrayList<>();
    for (SkillFile file : Skill.read(folder).files()) {
      hashes.writeBytes(Sha256.of(file.bytes()));
      resources.add(Map.of("name", file.path(), "algorithm", "sha256", "digest", file.sha256()));
    }
    var ignored = Map.of("ignore_paths", List.of(".git", ".gitignore", ".github"));
    byte[] statement =
        Json.compact(
            Map.of(
                "subject",
                    List.of(Map.of("digest", Map.of("sha256", Sha256.hex(hashes.toByteArray())))),
                "predicateType", "https://model_signing/signature/v1.0",
                "predicate", Map.of("serialization", ignored, "resources", resources)));
    var signature = Signature.getInstance("SHA384withECDSA");
    signature.initSign(keys.getPrivate());
    signature.update(
        ("DSSEv1 28 application/vnd.in-toto+json " + statement.length + " ").getBytes(UTF_8));
    signature.update(statement);
    var base64 = Base64.getEncoder();
    var certificates =
        chain.stream().map(der -> Map.of("rawBytes", base64.encodeToString(der))).toList();
    var envelope =
        Map.of(
            "payload", base64.encodeToString(statement),
            "payloadType", "application/vnd.in-toto+json",
            "signatures", List.of(Map.of("sig", base64.encodeToString(signature.sign()))));
    Files.write(
        folder.resolve(ModelSignature.FILE),
        Json.compact(
            Map.of(
                "mediaType",
                "application/vnd.dev.sigstore.bundle.v0.3+json",
                "verificationMaterial",
                Map.of("x509CertificateChain", Map.of("certificates", certificates)),
                "dsseEnvelope",
                envelope)));
  }

  private Authority issue(String subject, KeyPair pair, KeyPurposeId purpose, Instant until)
      throws Exception {
    Date from = Date.from(Instant.parse("2020-01-01T00:00:00Z"));
    var builder =
        new JcaX509v3CertificateBuilder(
                new X500Name(name),
                BigInteger.ONE,
                from,
                Date.from(until),
                new X500Name(subject),
                pair.getPublic())
            .addExtension(Extension.basicConstraints, true, new BasicConstraints(purpose == null))
            .addExtension(
                Extension.keyUsage,
                true,
                new KeyUsage(purpose == null ? KeyUsage.keyCertSign : KeyUsage.digitalSignature));
    if (purpose != null) {
      builder.addExtension(Extension.extendedKeyUsage, false, new ExtendedKeyUsage(purpose));
    }
    List<byte[]> longer = new ArrayList<>(chain);
    longer.addFirst(
        builder
            .build(new JcaContentSignerBuilder("SHA384withECDSA").build(keys.getPrivate()))
            .getEncoded());
    return new Authority(subject, pair, longer);
  }

  private static KeyPair newKeys() throws GeneralSecurityException {
    var generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(384);
    return generator.generateKeyPair();
  }
}
