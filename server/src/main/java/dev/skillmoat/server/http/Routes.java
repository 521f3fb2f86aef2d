package dev.skillmoat.server.http;

import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.router.Endpoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Where each area adds its routes and access checks, before the server starts. */
public final class Routes {
  /** For a route with no rate limit. */
  public static final int UNLIMITED = 0;

  private static final String PATTERN = "skillmoat.route";

  private final List<Endpoint> endpoints = new ArrayList<>();
  private final List<Handler> checks = new ArrayList<>();
  private final Map<String, Integer> rateLimits = new TreeMap<>();
  private final Callers callers;
  private final boolean limited;
  private final Log log;
  private final Failures failures;
  private final Counter requests;
  private final Histogram durations;

  public Routes(Settings settings, PrometheusRegistry metrics, Log log) {
    this.callers = new Callers(settings);
    this.limited = !settings.has(Setting.NO_RATE_LIMIT);
    this.log = log;
    this.failures = new Failures(log);
    requests =
        Counter.builder()
            .name("skillmoat_requests_total")
            .help("Requests answered.")
            .labelNames("route", "status")
            .withoutExemplars()
            .register(metrics);
    durations =
        Histogram.builder()
            .name("skillmoat_request_seconds")
            .help("Time to answer a request.")
            .labelNames("route")
            .classicOnly()
            .withoutExemplars()
            .register(metrics);
  }

  /** Adds a GET, and its HEAD, that an address may call so many times a minute. */
  public void get(String pattern, int perMinute, Handler handler) {
    Handler guarded = guarded(pattern, perMinute, handler);
    endpoints.add(new Endpoint(HandlerType.GET, pattern, guarded));
    endpoints.add(new Endpoint(HandlerType.HEAD, pattern, guarded));
  }

  public void post(String pattern, int perMinute, Handler handler) {
    endpoints.add(new Endpoint(HandlerType.POST, pattern, guarded(pattern, perMinute, handler)));
  }

  /**
   * Adds a check that runs before every route of every area, and refuses by throwing. It should
   * tell routes apart by {@link #patternOf}, since many paths lead to one route.
   */
  public void check(Handler access) {
    checks.add(access);
  }

  /** Has a browser's refused requests answered by this page, in place of JSON. */
  public void failurePage(BiFunction<Context, HttpFailure, byte[]> page) {
    failures.showToBrowsers(page);
  }

  /** Each route's method and pattern, such as {@code GET /certificate/{id}}. */
  public List<String> all() {
    return endpoints.stream()
        .filter(endpoint -> !endpoint.method.equals(HandlerType.HEAD))
        .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
        .toList();
  }

  /** The pattern of the route that was called, such as {@code /certificate/{id}}. */
  public static String patternOf(Context call) {
    return call.<Object>attribute(PATTERN) instanceof String pattern ? pattern : "-";
  }

  /** The requests a minute that an address gets, for each route that has a limit. */
  public Map<String, Integer> rateLimits() {
    return new TreeMap<>(rateLimits);
  }

  private Handler guarded(String pattern, int perMinute, Handler handler) {
    RateLimit limit = limited && perMinute != UNLIMITED ? new RateLimit(perMinute) : null;
    if (limit != null) {
      rateLimits.put(pattern, perMinute);
    }
    return call -> {
      call.attribute(PATTERN, pattern);
      call.header("X-Content-Type-Options", "nosniff");
      if (limit != null) {
        limit.admit(callers.of(call), call);
      }
      try {
        for (Handler check : checks) {
          check.handle(call);
        }
        handler.handle(call);
      } catch (StackOverflowError | OutOfMemoryError e) {
        failures.answer(e, call);
      }
    };
  }

  Callers callers() {
    return callers;
  }

  void addTo(JavalinConfig config) {
    endpoints.forEach(config.routes::addEndpoint);
    config.routes.exception(Exception.class, failures::answer);
    config.routes.exception(HttpResponseException.class, failures::answer);
    config.requestLogger.http(this::answered);
  }

  private void answered(Context call, Float millis) {
    String route = patternOf(call);
    String status = Integer.toString(call.statusCode());
    requests.labelValues(route, status).inc();
    durations.labelValues(route).observe(millis / 1000.0);
    String method = route.equals("-") ? "-" : call.req().getMethod();
    String caller = callers.of(call).getHostAddress();
    log.event(String.join(" ", caller, method, route, status, Math.round(millis) + "ms"));
  }
}
