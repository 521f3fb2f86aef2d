package dev.skillmoat.sandbox.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every name here resolves to the test's own echo server. */
class FilteringProxyTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final List<String> resolved = new CopyOnWriteArrayList<>();
  private ServerSocket echo;
  private String target;
  private Upstream upstream = Upstream.NONE;

  @BeforeEach
  void startEcho() throws IOException {
    echo = new ServerSocket(0, 1, LOOPBACK);
    target = "localhost:" + echo.getLocalPort();
    Thread.startVirtualThread(() -> {
      try (Socket client = echo.accept()) {
        client.getOutputStream().write(client.getInputStream().readAllBytes());
      } catch (IOException e) {
        // No one came.
      }
    });
  }

  @AfterEach
  void stopEcho() throws IOException {
    echo.close();
  }

  @Test
  void aTunnelCarriesBytesBothWays() throws IOException {
    String payload = "\0\377data".repeat(100_000);
    assertThat(ask("CONNECT " + target + " HTTP/1.1\r\n\r\n" + payload, "localhost"))
        .isEqualTo("HTTP/1.1 200 Connection established\r\n\r\n" + payload);
  }

  @Test
  void aPlainRequestCannotNameAnotherHost() throws IOException {
    String request =
        "POST http://" + target + "?q HTTP/1.1\r\nHOST: other.test\r\nProxy-Connection: x\r\nA: b";
    assertThat(ask(request + "\r\n\r\nbody", target))
        .isEqualTo(
            "POST /?q HTTP/1.1\r\nHost: " + target + "\r\nConnection: close\r\nA: b\r\n\r\nbody");
  }

  @Test
  void anAllowedTunnelGoesThroughTheCallersOwnProxy() throws IOException {
    upstream = _ -> Optional.of(URI.create("http://me:p%40ss@" + target));
    assertThat(ask("CONNECT other.test:443 HTTP/1.1\r\n\r\n", target)).startsWith("HTTP/1.1 403");
    assertThat(ask("CONNECT " + target + " HTTP/1.1\r\n\r\n", target).lines())
        .containsExactly(
            "CONNECT " + target + " HTTP/1.1",
            "Host: " + target,
            "Proxy-Authorization: Basic bWU6cEBzcw==",
            "");
  }

  // Only the filter is asked here: nothing connects to these addresses.
  @ParameterizedTest
  @CsvSource({
    "*.corp.test, 203.0.113.7, 1",
    "*.corp.test, 10.0.0.7, 0",
    "*.corp.test, fd00::7, 0",
    "git.corp.test, 10.0.0.7, 1",
    "git.corp.test, fe80::7, 0"
  })
  void onlyANameThatTheUserTypedMayBePrivate(String pattern, String address, int permitted)
      throws IOException {
    var filter =
        new HostFilter(
            List.of(HostPattern.parse(pattern)),
            _ -> new InetAddress[] {InetAddress.ofLiteral(address)});
    assertThat(filter.addresses(new Endpoint("git.corp.test", 443))).hasSize(permitted);
  }

  @Test
  void aRefusedNameIsNotLookedUp() throws IOException {
    assertThat(ask("CONNECT secret.other.test:443 HTTP/1.1\r\n\r\n", "localhost"))
        .startsWith("HTTP/1.1 403")
        .endsWith("the sandbox does not allow secret.other.test:443\n");
    assertThat(resolved).isEmpty();
  }

  @Test
  void anAllowedNameThatPointsAtThisMachineIsRefused() throws IOException {
    String request = "CONNECT api.test:" + echo.getLocalPort() + " HTTP/1.1\r\n\r\n";
    assertThat(ask(request, "api.test")).startsWith("HTTP/1.1 403");
    assertThat(resolved).containsExactly("api.test");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GET / HTTP/1.1",
        "GET http://localhost@other.test/ HTTP/1.1",
        "CONNECT other.test\0.localhost:1 HTTP/1.1",
        "CONNECT localhost:65537 HTTP/1.1",
        "nonsense"
      })
  void whatIsNotPlainlyARequestIsRefused(String line) throws IOException {
    assertThat(ask(line + "\r\n\r\n", "localhost")).startsWith("HTTP/1.1 400");
    assertThat(resolved).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "api.test, API.test.:443, true",
    "api.test, a.api.test:443, false",
    "api.test, api.test.other.test:443, false",
    "*.api.test, a.b.api.test:80, true",
    "*.api.test, api.test:80, false",
    "*.api.test, myapi.test:80, false",
    "api.test:443, api.test:22, false",
    "[::1]:80, [::1]:80, true"
  })
  void patternsMatchWholeNames(String pattern, String asked, boolean allowed) {
    assertThat(HostPattern.parse(pattern).allows(Endpoint.parse(asked, 0).orElseThrow()))
        .isEqualTo(allowed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "*", "https://api.test", "api.test/path", "a.test,b.test", "*.0.1"})
  void whatIsNotAHostIsRefused(String typed) {
    assertThatThrownBy(() -> HostPattern.parse(typed)).hasMessage("not a host: " + typed);
  }

  private String ask(String request, String... allowed) throws IOException {
    HostFilter.Resolver resolver =
        host -> {
          resolved.add(host);
          return new InetAddress[] {LOOPBACK};
        };
    var filter = new HostFilter(Stream.of(allowed).map(HostPattern::parse).toList(), resolver);
    try (var proxy = new FilteringProxy(filter, upstream);
        var client = new Socket(LOOPBACK, proxy.listenOnLoopback())) {
      client.getOutputStream().write(request.getBytes(ISO_8859_1));
      client.shutdownOutput();
      return new String(client.getInputStream().readAllBytes(), ISO_8859_1);
    }
  }
}
