package dev.skillmoat.server.audit;

import dev.skillmoat.audit.Mode;
import dev.skillmoat.audit.discover.Discoverer;
import dev.skillmoat.audit.discover.Listing;
import dev.skillmoat.audit.discover.RemoteListing;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.server.Services;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.http.Bodies;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.http.Routes;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** {@code GET /discover}: a listing, audited and ranked. */
public final class DiscoverApi {
  private static final int DEFAULT_LIMIT = 20;
  private static final int MAX_QUERY = 200;
  private static final int AT_ONCE = 8;

  // Each discovery may hold many archives in memory.
  private final Semaphore running = new Semaphore(AT_ONCE);
  private final Services services;
  private final Function<String, Listing> ownRegistry;
  private final Optional<Request> fallback;
  private final Discoverer discoverer;

  private DiscoverApi(Services services, Audits audits, Function<String, Listing> ownRegistry) {
    this.services = services;
    this.ownRegistry = ownRegistry;
    String url =
        services.settings().value(Setting.FALLBACK_LISTING).orElse(RemoteListing.NANDA_TOWN);
    try {
      fallback = url.equals("none") ? Optional.empty() : Optional.of(Request.typed(url));
    } catch (FetchException _) {
      throw services.settings().mistake(Setting.FALLBACK_LISTING, "must be a URL, or 'none'");
    }
    Scanner scanner = audits.auditor().scanner();
    discoverer =
        new Discoverer(
            words -> services.workers().compute(words.size(), () -> scanner.scan(words)),
            (subject, mode) -> audits.audit(AuditApi.fullyRead(subject), mode).record());
  }

  /** {@code ownRegistry} gives this server's best entries for a query, which may be empty. */
  public static void mount(
      Routes routes, Services services, Audits audits, Function<String, Listing> ownRegistry) {
    routes.get("/discover", 5, new DiscoverApi(services, audits, ownRegistry)::discover);
  }

  private void discover(Context call) {
    Mode mode = parameter(call, "mode").map(Mode::named).orElse(Mode.SAFE_STATIC);
    int limit = parameter(call, "limit").map(DiscoverApi::limit).orElse(DEFAULT_LIMIT);
    String query = parameter(call, "q").orElse("");
    if (query.length() > MAX_QUERY) {
      throw new HttpFailure(422, "q must be at most " + MAX_QUERY + " characters");
    }
    if (!running.tryAcquire()) {
      call.header("Retry-After", "5");
      throw new HttpFailure(503, "too many discoveries are running; try again in 5 s");
    }
    try {
      Listing listing =
          parameter(call, "registry_url")
              .map(url -> remote(Request.fromStranger(url), query))
              .orElseGet(() -> byDefault(query));
      Bodies.reply(call, discoverer.rank(listing, mode, limit));
    } finally {
      running.release();
    }
  }

  private Listing byDefault(String query) {
    Listing own = ownRegistry.apply(query);
    return own.total() > 0 ? own : fallback.map(url -> remote(url, query)).orElse(own);
  }

  private Listing remote(Request url, String query) {
    try {
      return RemoteListing.fetch(services.http(), url.timeout(AuditApi.FETCH_TIME), query);
    } catch (FetchException e) {
      throw e.kind() == FetchException.Kind.REFUSED ? e : new HttpFailure(502, e.getMessage());
    }
  }

  private static Optional<String> parameter(Context call, String name) {
    return Optional.ofNullable(call.queryParam(name)).map(String::strip).filter(v -> !v.isEmpty());
  }

  private static int limit(String text) {
    int limit = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
    if (limit < 1 || limit > Listing.MAX_ENTRIES) {
      throw new HttpFailure(422, "limit must be a number from 1 to " + Listing.MAX_ENTRIES);
    }
    return limit;
  }
}
