package dev.skillmoat.sandbox.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;

/** What the proxy would pass on is one request, for the host that it checked. Nothing is sent. */
public final class ProxyRequestCheck {
  private ProxyRequestCheck() {}

  public static void of(byte[] bytes) throws IOException {
    ProxyRequest request = ProxyRequest.read(new ByteArrayInputStream(bytes)).orElse(null);
    if (request == null) {
      return;
    }
    Endpoint endpoint = request.endpoint();
    assertThat(Endpoint.parse(endpoint.toString(), 0).orElseThrow().port())
        .isEqualTo(endpoint.port());
    if (!request.isTunnel()) {
      assertThat(request.head()).containsOnlyOnce("\r\n\r\n").endsWith("\r\n\r\n");
      assertThat(
              request.head().lines().skip(1).filter(l -> l.regionMatches(true, 0, "host:", 0, 5)))
          .singleElement()
          .asString()
          .containsIgnoringCase(endpoint.host());
    }
  }
}
