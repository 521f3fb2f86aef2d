package dev.skillmoat.server.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.server.Running;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** One address in front of any server, which can rewrite questions and answers as a liar would. */
final class Front implements AutoCloseable {
  volatile String target;
  volatile UnaryOperator<String> questions = path -> path;
  volatile BiFunction<String, String, String> answers = (_, json) -> json;
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  Front(String target) throws IOException {
    this.target = target;
    server.createContext(
        "/",
        exchange -> {
          String path = questions.apply(exchange.getRequestURI().toString());
          Response answer = Running.HTTP.send(Request.typed(this.target + path));
          String type = answer.header("Content-Type");
          byte[] body =
              type.contains("json")
                  ? answers.apply(path, answer.text()).getBytes(UTF_8)
                  : answer.body();
          exchange.getResponseHeaders().add("Content-Type", type);
          exchange.getResponseHeaders().add("Connection", "close");
          exchange.sendResponseHeaders(answer.status(), body.length);
          try (exchange) {
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
