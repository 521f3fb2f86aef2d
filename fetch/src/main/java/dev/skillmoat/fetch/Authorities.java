package dev.skillmoat.fetch;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The certificate authorities that TLS trusts: the JDK's, and those in the user's file. */
public final class Authorities {
  private Authorities() {}

  /** For libraries that have their own client. */
  public static KeyStore including(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      List<Certificate> roots =
          new ArrayList<>(CertificateFactory.getInstance("X.509").generateCertificates(in));
      if (roots.isEmpty()) {
        throw new CertificateException("the file is empty");
      }
      roots.addAll(List.of(trusting(null).getAcceptedIssuers()));
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate root : roots) {
        store.setCertificateEntry("root" + store.size(), root);
      }
      return store;
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    } catch (GeneralSecurityException _) {
      throw new SkillmoatException(
          file + " holds no certificate", "give a PEM file with BEGIN CERTIFICATE blocks");
    }
  }

  static OkHttpClient.Builder adding(Path file, OkHttpClient.Builder client) {
    try {
      X509TrustManager trust = trusting(including(file));
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, new TrustManager[] {trust}, null);
      return client.sslSocketFactory(tls.getSocketFactory(), trust);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has TLS", e);
    }
  }

  private static X509TrustManager trusting(@Nullable KeyStore roots)
      throws GeneralSecurityException {
    var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(roots);
    return (X509TrustManager) factory.getTrustManagers()[0];
  }
}
