package dev.skillmoat.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import javax.net.ssl.SSLContext;

/** A web server on loopback that remembers what it was asked. */
public final class Site implements AutoCloseable {
  /** Knows no name, so that a test's client can reach only the addresses that the test gives. */
  public static final Resolver NO_NAMES =
      host -> {
        throw new UnknownHostException(host);
      };

  /** Leads every name to loopback. */
  public static final Resolver ALL_LOOPBACK = _ -> List.of(InetAddress.getLoopbackAddress());

  /** One request that arrived. */
  public record Visit(String method, String path, Headers headers, String body) {}

  public final List<Visit> visits = new CopyOnWriteArrayList<>();
  private final Map<String, HttpHandler> pages = new ConcurrentHashMap<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final HttpServer server;

  public Site() throws IOException {
    this(HttpServer.create());
  }

  private Site(HttpServer server) throws IOException {
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(Thread::startVirtualThread);
    server.createContext("/", this::answer);
    server.start();
  }

  public static Site withTls(SSLContext tls) throws IOException {
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    return new Site(server);
  }

  public int port() {
    return server.getAddress().getPort();
  }

  /** The host and port, as an allowed host is named. */
  public String authority() {
    return "127.0.0.1:" + port();
  }

  public String url(String path) {
    return (server instanceof HttpsServer ? "https://" : "http://") + authority() + path;
  }

  public Site handle(String path, HttpHandler handler) {
    pages.put(path, handler);
    return this;
  }

  public Site serve(String path, String text) {
    return serve(path, 200, text.getBytes(UTF_8));
  }

  public Site serve(String path, int status, byte[] body) {
    return handle(path, exchange -> reply(exchange, status, body));
  }

  public Site redirect(String path, int status, String location) {
    return handle(
        path,
        exchange -> {
          exchange.getResponseHeaders().add("Location", location);
          reply(exchange, status, new byte[0]);
        });
  }

  /** Never answers this path. */
  public Site hang(String path) {
    return handle(
        path,
        _ -> {
          try {
            closed.await();
          } catch (InterruptedException e) {
            throw new IOException(e);
          }
        });
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      visits.add(new Visit(exchange.getRequestMethod(), path, exchange.getRequestHeaders(), body));
      pages.getOrDefault(path, missing -> reply(missing, 404, new byte[0])).handle(exchange);
    }
  }

  private static void reply(HttpExchange exchange, int status, byte[] body) throws IOException {
    boolean empty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, empty ? -1 : body.length);
    if (!empty) {
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    closed.countDown();
    server.stop(0);
  }
}
