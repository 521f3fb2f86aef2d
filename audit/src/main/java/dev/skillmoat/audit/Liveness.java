package dev.skillmoat.audit;

import dev.skillmoat.audit.outline.Api;
import dev.skillmoat.base.Json;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.scan.Severity;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Asks a skill's endpoints, side by side, whether they answer. The score is the share that do. */
final class Liveness {
  static final int MAX_ENDPOINTS = 15;
  static final int MAX_A_HOST = 10;
  static final int AT_ONCE_A_HOST = 5;
  static final Duration EACH = Duration.ofSeconds(3);
  static final Duration IN_ALL = Duration.ofSeconds(25);
  static final Score NOT_TESTED = new Liveness(EACH).score(List.of());

  private static final int MAX_LISTED = 50;

  /** An endpoint's status, or else why it has none. */
  private record Probe(
      Api.Endpoint endpoint,
      String url,
      @Nullable Integer status,
      long millis,
      @Nullable FetchException failure) {

    // A refusal such as 401 or 422 still shows that the endpoint is there.
    boolean isAlive() {
      return status != null && status != 404 && status != 410 && status < 500;
    }

    @Nullable String error() {
      if (failure == null) {
        return isAlive() ? null : "HTTP status " + status;
      }
      return failure.kind() == FetchException.Kind.TIMED_OUT ? "timed out" : "unreachable";
    }
  }

  private final List<Object> skipped = new ArrayList<>();
  private final Map<String, Integer> asked = new HashMap<>();
  private final Map<String, Semaphore> turns = new HashMap<>();
  private final long deadline = System.nanoTime() + IN_ALL.toNanos();
  private final Duration each;

  Liveness(Duration each) {
    this.each = each;
  }

  Score probe(Api api, Http http) {
    List<CompletableFuture<Probe>> probes = new ArrayList<>();
    for (Api.Endpoint endpoint : api.endpoints()) {
      try {
        String obstacle = obstacle(endpoint, api.urlOf(endpoint), probes.size());
        if (!obstacle.isEmpty()) {
          skip(endpoint, obstacle);
          continue;
        }
        Request request = Request.fromStranger(api.urlOf(endpoint)).probe();
        if (asked.merge(request.host(), 1, Integer::sum) > MAX_A_HOST) {
          skip(endpoint, "past the limit of " + MAX_A_HOST + " endpoints a host");
          continue;
        }
        Semaphore turn = turns.computeIfAbsent(request.host(), _ -> new Semaphore(AT_ONCE_A_HOST));
        probes.add(
            CompletableFuture.supplyAsync(
                () -> send(http, endpoint, request, turn), Thread::startVirtualThread));
      } catch (FetchException _) {
        skip(endpoint, "its URL is not valid");
      }
    }
    return score(probes.stream().map(CompletableFuture::join).toList());
  }

  private static String obstacle(Api.Endpoint endpoint, String url, int probes) {
    if (!endpoint.method().equals("GET") && !endpoint.method().equals("HEAD")) {
      return "only GET and HEAD are sent";
    }
    if (url.isEmpty()) {
      return "there is no base URL";
    }
    if (url.contains("/:") || url.chars().anyMatch(c -> "{<$[".indexOf(c) >= 0)) {
      return "it has a placeholder";
    }
    return probes < MAX_ENDPOINTS ? "" : "past the limit of " + MAX_ENDPOINTS + " endpoints";
  }

  private Probe send(Http http, Api.Endpoint endpoint, Request request, Semaphore turn) {
    turn.acquireUninterruptibly();
    long start = System.nanoTime();
    try {
      Request timed = request.timeout(Duration.ofNanos(Math.min(each.toNanos(), deadline - start)));
      int status = http.send(endpoint.method().equals("HEAD") ? timed.head() : timed).status();
      long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
      return new Probe(endpoint, request.toString(), status, millis, null);
    } catch (FetchException e) {
      return new Probe(endpoint, request.toString(), null, 0, e);
    } finally {
      turn.release();
    }
  }

  private Score score(List<Probe> probes) {
    List<Object> results = new ArrayList<>();
    List<Issue> dead = new ArrayList<>();
    for (Probe probe : probes) {
      if (probe.failure != null && probe.failure.kind() == FetchException.Kind.REFUSED) {
        skip(probe.endpoint, "it does not lead to the public internet");
        continue;
      }
      String method = probe.endpoint.method();
      results.add(
          Json.object(
              "url",
              probe.url,
              "method",
              method,
              "status",
              probe.status,
              "latency_ms",
              probe.status == null ? null : probe.millis,
              "error",
              probe.error()));
      if (!probe.isAlive()) {
        String message = method + " " + probe.url + " is dead: " + probe.error();
        dead.add(new Issue(Severity.MEDIUM, Aspect.LIVENESS.toString(), message));
      }
    }
    int alive = results.size() - dead.size();
    return new Score(
        results.isEmpty() ? null : Math.round(100f * alive / results.size()),
        dead,
        Json.object(
            "tested", results.size(),
            "alive", alive,
            "dead", dead.size(),
            "results", results,
            "skipped", skipped));
  }

  private void skip(Api.Endpoint endpoint, String reason) {
    if (skipped.size() < MAX_LISTED) {
      skipped.add(
          Json.object("method", endpoint.method(), "path", endpoint.target(), "reason", reason));
    }
  }
}
