package dev.skillmoat.server.http;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.util.encoders.DecoderException;
import org.eclipse.jetty.util.ssl.SslContextFactory;

/** The server's own certificate, from the PEM files that authorities issue. */
final class Tls {
  private Tls() {}

  static Optional<SslContextFactory.Server> from(Settings settings) {
    if (settings.has(Setting.TLS_CERT) != settings.has(Setting.TLS_KEY)) {
      throw new SkillmoatException("--tls-cert and --tls-key must be given together");
    }
    return settings
        .path(Setting.TLS_CERT)
        .map(chain -> load(chain, settings.path(Setting.TLS_KEY).orElseThrow()));
  }

  private static SslContextFactory.Server load(Path chainFile, Path keyFile) {
    try {
      List<Certificate> chain = chain(chainFile);
      PrivateKey key = key(keyFile);
      if (!arePair(key, chain.getFirst())) {
        throw new SkillmoatException(keyFile + " is not the key of " + chainFile);
      }
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setKeyEntry("server", key, new char[0], chain.toArray(new Certificate[0]));
      var factory = new SslContextFactory.Server();
      factory.setKeyStore(store);
      factory.setKeyStorePassword("");
      return factory;
    } catch (GeneralSecurityException | IOException e) {
      throw new SkillmoatException(
          "cannot use " + chainFile + " with " + keyFile + ": " + e.getMessage());
    }
  }

  private static List<Certificate> chain(Path file) throws GeneralSecurityException {
    List<Certificate> chain = new ArrayList<>();
    for (Object block : blocks(file)) {
      if (block instanceof X509CertificateHolder certificate) {
        chain.add(new JcaX509CertificateConverter().getCertificate(certificate));
      }
    }
    if (chain.isEmpty()) {
      throw new SkillmoatException(file + " holds no PEM certificate");
    }
    return chain;
  }

  private static PrivateKey key(Path file) throws IOException {
    var converter =
        new JcaPEMKeyConverter().setAlgorithmMapping(X9ObjectIdentifiers.id_ecPublicKey, "EC");
    for (Object block : blocks(file)) {
      Object key = block instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : block;
      if (key instanceof PrivateKeyInfo info) {
        return converter.getPrivateKey(info);
      }
    }
    throw new SkillmoatException(file + " holds no unencrypted PEM private key");
  }

  private static boolean arePair(PrivateKey key, Certificate certificate)
      throws GeneralSecurityException {
    if (!key.getAlgorithm().equals(certificate.getPublicKey().getAlgorithm())) {
      return false;
    }
    Signature proof =
        Signature.getInstance(
            switch (key.getAlgorithm()) {
              case "RSA" -> "SHA256withRSA";
              case "EC" -> "SHA256withECDSA";
              default -> key.getAlgorithm();
            });
    proof.initSign(key);
    byte[] signature = proof.sign();
    proof.initVerify(certificate.getPublicKey());
    return proof.verify(signature);
  }

  private static List<Object> blocks(Path file) {
    try (var pem =
        new PEMParser(
            new StringReader(Text.decode(Files.readAllBytes(file)).replaceAll("(?m)^\\h+", "")))) {
      List<Object> blocks = new ArrayList<>();
      for (Object block = pem.readObject(); block != null; block = pem.readObject()) {
        blocks.add(block);
      }
      return blocks;
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    } catch (DecoderException _) {
      throw new SkillmoatException(file + " is damaged: a PEM block is not base64");
    }
  }
}
