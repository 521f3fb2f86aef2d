package dev.skillmoat.fetch;

import static dev.skillmoat.fetch.HttpTest.fails;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.fetch.FetchException.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
  static final HeldCertificate CERTIFICATE =
      new HeldCertificate.Builder().addSubjectAlternativeName("skills.example").build();

  @TempDir Path scratch;
  @AutoClose Site site;
  Path caFile;

  @BeforeEach
  void start() throws IOException {
    var tls = new HandshakeCertificates.Builder().heldCertificate(CERTIFICATE).build();
    site = Site.withTls(tls.sslContext()).serve("/a", "hello");
    caFile = Files.writeString(scratch.resolve("ca.pem"), CERTIFICATE.certificatePem());
  }

  @Test
  void tlsChecksTheNameAndTheAuthority() {
    Http http = Http.from(Map.of()).withResolver(Site.ALL_LOOPBACK);
    fails(http, to("skills.example"), Kind.UNREACHABLE, "TLS failed");
    fails(http.withCaFile(caFile), to("other.example"), Kind.UNREACHABLE, "for another name");
    assertThat(http.withCaFile(caFile).send(to("skills.example")).text()).isEqualTo("hello");
  }

  @Test
  void aCaFileWithNoCertificateIsNamed() throws IOException {
    Path key = Files.writeString(scratch.resolve("key.pem"), CERTIFICATE.privateKeyPkcs8Pem());
    assertThatThrownBy(() -> Http.from(Map.of()).withCaFile(key))
        .hasMessage(key + " holds no certificate");
  }

  @Test
  void theProxyIsUsedWithItsPasswordButNotToGetRoundTheGuard() throws IOException {
    List<String> asked = new CopyOnWriteArrayList<>();
    try (var proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      Thread.startVirtualThread(new FutureTask<>(() -> tunnel(proxy, asked)));
      String address = "http://me:pw@127.0.0.1:" + proxy.getLocalPort();
      Http exempt = client(Map.of("HTTPS_PROXY", address, "NO_PROXY", "a.invalid, .example"));
      Http http = client(Map.of("HTTPS_PROXY", address, "NO_PROXY", "ills.example"));

      assertThat(exempt.send(to("skills.example")).text()).isEqualTo("hello");
      fails(http, Request.fromStranger(to("skills.example").url()), Kind.REFUSED, "public");
      assertThat(asked).isEmpty();

      assertThat(http.send(to("skills.example")).text()).isEqualTo("hello");
      assertThat(asked)
          .contains("CONNECT skills.example:" + site.port() + " HTTP/1.1")
          .contains("Proxy-Authorization: Basic bWU6cHc=");
    }
  }

  private Http client(Map<String, String> environment) {
    return Http.from(environment).withResolver(Site.ALL_LOOPBACK).withCaFile(caFile);
  }

  private Request to(String host) {
    return Request.typed("https://" + host + ":" + site.port() + "/a");
  }

  /** Serves one CONNECT, always to the site. */
  private long tunnel(ServerSocket proxy, List<String> asked) throws IOException {
    try (Socket client = proxy.accept();
        Socket target = new Socket(InetAddress.getLoopbackAddress(), site.port())) {
      var head = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII));
      head.lines().takeWhile(line -> !line.isEmpty()).forEach(asked::add);
      client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
      Thread.startVirtualThread(
          new FutureTask<>(() -> client.getInputStream().transferTo(target.getOutputStream())));
      return target.getInputStream().transferTo(client.getOutputStream());
    }
  }
}
