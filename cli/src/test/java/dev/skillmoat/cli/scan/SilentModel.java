package dev.skillmoat.cli.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** For benchmarks: an endpoint on loopback that finds nothing, at once. It prints its URL. */
final class SilentModel {
  private static final String REPLY =
      """
      {"choices": [{"finish_reason": "stop", "message": {"content": "{\\"findings\\": []}"}}]}
      """;

  private SilentModel() {}

  static void main() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, REPLY.length());
            exchange.getResponseBody().write(REPLY.getBytes(UTF_8));
          }
        });
    server.start();
    System.out.println("http://127.0.0.1:" + server.getAddress().getPort());
  }
}
