package dev.skillmoat.server;

import dev.skillmoat.audit.certificate.SigningKey;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.server.audit.AboutApi;
import dev.skillmoat.server.audit.AuditApi;
import dev.skillmoat.server.audit.Audits;
import dev.skillmoat.server.audit.CertificateApi;
import dev.skillmoat.server.audit.DiscoverApi;
import dev.skillmoat.server.http.Listener;
import dev.skillmoat.server.http.Log;
import dev.skillmoat.server.http.Routes;
import dev.skillmoat.server.registry.Registry;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.server.storage.Keyring;
import dev.skillmoat.server.web.Website;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A running server. Closing it lets the requests under way finish first. */
public final class Server implements AutoCloseable {
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Services services;
  private final Listener listener;
  private final Routes routes;

  private Server(Settings settings, Http http, Log log) {
    try {
      Optional<SigningKey> givenKey = SigningKey.from(settings.environment());
      listener = Listener.bind(settings);
      closers.push(listener::close);
      Database database = Database.open(settings);
      closers.push(database::close);
      var workers = new Workers(log);
      closers.push(workers::close);
      services =
          new Services(
              settings,
              settings.publicUrl().orElse(listener.url()),
              database,
              Keyring.open(database, givenKey, settings.has(Setting.ROTATE_KEY)),
              http,
              workers,
              new PrometheusRegistry(),
              log);
      routes = new Routes(settings, services.metrics(), log);
      mount(routes, services);
      listener.serve(routes);
      closers.push(listener::close);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Each area adds its routes here. */
  private static void mount(Routes routes, Services services) {
    var audits = new Audits(services);
    var registry = new Registry(services, audits.auditor().prices());
    StatusApi.mount(routes, services);
    AboutApi.mount(routes, services, audits);
    AuditApi.mount(routes, services, audits);
    CertificateApi.mount(routes, services, audits);
    DiscoverApi.mount(routes, services, audits, registry::listing);
    registry.mount(routes);
    Website.mount(routes, services, registry, audits);
  }

  public static Server start(Settings settings, PrintStream log) {
    return start(settings, Http.from(settings.environment()), log);
  }

  /** Starts with this client for the URLs that callers give. */
  public static Server start(Settings settings, Http http, PrintStream log) {
    Http allowing = http.allowingHosts(settings.allowedHosts());
    return new Server(
        settings,
        settings.path(Setting.CA_FILE).map(allowing::withCaFile).orElse(allowing),
        new Log(log, settings.has(Setting.QUIET)));
  }

  /** The address listened on, which behind a proxy is not the public URL. */
  public String url() {
    return listener.url();
  }

  public Services services() {
    return services;
  }

  /** Each route's method and pattern. */
  public List<String> routes() {
    return routes.all();
  }

  @Override
  public synchronized void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }
}
