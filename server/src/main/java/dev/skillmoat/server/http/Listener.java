package dev.skillmoat.server.http;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** The listening socket. It is bound first, so that routes can know the port before they serve. */
public final class Listener implements AutoCloseable {
  /** How long a caller may be silent, or take over a request's head. */
  static final Duration PATIENCE = Duration.ofSeconds(10);

  private static final Duration LAST_REQUESTS = Duration.ofSeconds(30);
  private static final int MAX_CONNECTIONS = 10_000;
  private static final int BACKLOG = 1024;

  private final Settings settings;
  private final Optional<SslContextFactory.Server> tls;
  private final ServerSocketChannel channel;
  private final InetSocketAddress address;
  private @Nullable Javalin javalin;

  private Listener(Settings settings) throws IOException {
    this.settings = settings;
    tls = Tls.from(settings);
    var wanted = new InetSocketAddress(InetAddress.getByName(settings.host()), settings.port());
    channel = ServerSocketChannel.open();
    try {
      channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(wanted, BACKLOG);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
    address = (InetSocketAddress) channel.getLocalAddress();
  }

  public static Listener bind(Settings settings) {
    try {
      return new Listener(settings);
    } catch (IOException e) {
      String reason = SkillmoatException.reason(e).toLowerCase(Locale.ROOT);
      throw new SkillmoatException(
          "cannot listen on " + settings.host() + " port " + settings.port() + ": " + reason,
          "choose another with --host or --port");
    }
  }

  public String url() {
    String scheme = tls.isPresent() ? "https://" : "http://";
    return scheme + inUrl(settings.host()) + ":" + address.getPort();
  }

  /** A host as a URL writes it: an IPv6 address goes in brackets. */
  public static String inUrl(String host) {
    return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
  }

  public void serve(Routes routes) {
    if (address.getAddress().isLoopbackAddress() && !settings.has(Setting.PUBLIC_URL)) {
      routes.check(this::requireOwnName);
    }
    javalin =
        Javalin.start(config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.concurrency.useVirtualThreads = true;
          config.http.prefer405over404 = true;
          config.http.compressionStrategy = CompressionStrategy.NONE;
          config.jetty.modifyServer(server -> {
            server.setErrorHandler(Failures.beforeRouting());
            server.setHandler(new GracefulHandler());
            server.setStopTimeout(LAST_REQUESTS.toMillis());
            server.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, server));
          });
          config.jetty.addConnector((server, http) -> connector(server, http, routes));
          routes.addTo(config);
        });
  }

  private ServerConnector connector(Server server, HttpConfiguration http, Routes routes) {
    if (tls.isPresent()) {
      http.addCustomizer(new SecureRequestCustomizer(false));
    }
    var hogs =
        new Hogs(server.getScheduler(), routes.callers(), !settings.has(Setting.NO_RATE_LIMIT));
    var connector =
        new ServerConnector(server, tls.orElse(null), new HttpConnectionFactory(http)) {
          @Override
          public CompletableFuture<Void> shutdown() {
            CompletableFuture<Void> done = super.shutdown();
            hogs.dropIdle();
            return done;
          }
        };
    connector.setIdleTimeout(PATIENCE.toMillis());
    connector.setShutdownIdleTimeout(PATIENCE.toMillis());
    connector.addBean(hogs);
    try {
      connector.open(channel);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return connector;
  }

  // A web page can point its own name at loopback, and would then read this server as its own.
  private void requireOwnName(Context call) {
    String name = call.req().getServerName().toLowerCase(Locale.ROOT);
    if (!List.of("localhost", "127.0.0.1", "[::1]", settings.host()).contains(name)) {
      throw new HttpFailure(
          421, "this server answers only to localhost", "behind a proxy, set --public-url");
    }
  }

  @Override
  public void close() {
    try (channel) {
      if (javalin != null) {
        javalin.stop();
        javalin = null;
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("stop listening", e);
    }
  }
}
