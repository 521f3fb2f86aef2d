package dev.skillmoat.fetch;

import dev.skillmoat.fetch.FetchException.Kind;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The HTTP client. Immutable, safe to share between threads, and free to make until it is used. */
public final class Http {
  /** The variable that lists internal hosts to which a stranger's URL may lead. */
  public static final String ALLOWED_HOSTS = "SKILLMOAT_ALLOW_HOSTS";

  private static final int MAX_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  private final Map<String, String> environment;
  private final Guard guard;
  private final Transport transport;

  private Http(Map<String, String> environment, Guard guard, Transport transport) {
    this.environment = environment;
    this.guard = guard;
    this.transport = transport;
  }

  /** A client that honours {@code HTTPS_PROXY}, {@code NO_PROXY} and {@link #ALLOWED_HOSTS}. */
  public static Http from(Map<String, String> environment) {
    return new Http(environment, new Guard(Resolver.SYSTEM, Set.of()), new Transport(null))
        .allowingHosts(List.of(environment.getOrDefault(ALLOWED_HOSTS, "")));
  }

  /** Trusts the authorities in this PEM file, as well as the JDK's. */
  public Http withCaFile(Path file) {
    var trusting = new Transport(file);
    trusting.client(true); // a bad file is reported now, and not as a failed request
    return new Http(environment, guard, trusting);
  }

  /** Treats URLs of these hosts, each {@code name} or {@code name:port}, as typed by the user. */
  public Http allowingHosts(Collection<String> hosts) {
    Set<String> allowed = new HashSet<>(guard.allowedHosts());
    allowed.addAll(hostList(String.join(",", hosts)));
    return new Http(environment, new Guard(guard.resolver(), allowed), transport);
  }

  public Http withResolver(Resolver resolver) {
    return new Http(environment, new Guard(resolver, guard.allowedHosts()), transport);
  }

  /** The proxy for a URL, with any user and password: for libraries that have their own client. */
  public Optional<URI> proxyFor(URI target) {
    return HttpsProxy.forTarget(Request.typed(target.toString()).url, environment)
        .map(proxy -> proxy.url().uri());
  }

  /** Refuses what {@link #send} would refuse, and sends nothing: for clients of other protocols. */
  public void check(Request request) {
    if (!guard.trusts(request)) {
      guard.addresses(request, request.timeout.toNanos());
    }
  }

  /**
   * Sends the request, follows its redirects, and gives the answer whatever its status.
   *
   * @throws FetchException if there is no answer within the request's rules and caps
   */
  public Response send(Request request) {
    long deadline = System.nanoTime() + request.timeout.toNanos();
    Request hop = request;
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      Response response = exchange(hop, deadline);
      if (!request.followsRedirects
          || !REDIRECTS.contains(response.status())
          || response.header("Location").isEmpty()) {
        return response;
      }
      Request next = hop.redirected(response.header("Location"));
      if (hop.upload != null && !(hop.sameOrigin(next.url) && response.status() >= 307)) {
        throw Guard.refusal(hop, "it redirects a POST to " + next, "use that URL if you trust it");
      }
      hop = next;
    }
    throw new FetchException(
        Kind.UNREACHABLE,
        "cannot fetch " + request + ": more than " + MAX_REDIRECTS + " redirects");
  }

  private Response exchange(Request request, long deadline) {
    Optional<HttpsProxy> proxy = HttpsProxy.forTarget(request.url, environment);
    if (proxy.isEmpty()) {
      var addresses = guard.addresses(request, deadline - System.nanoTime());
      return transport.direct(request, addresses, deadline - System.nanoTime());
    }
    // The proxy resolves the name again. If it is led elsewhere, TLS stops the request there.
    if (!guard.trusts(request)) {
      guard.addresses(request, deadline - System.nanoTime());
    }
    return transport.through(proxy.get(), request, deadline - System.nanoTime());
  }

  static FetchException timedOut(Request request) {
    long millis = request.timeout.toMillis();
    String limit = millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
    return new FetchException(
        Kind.TIMED_OUT, "cannot fetch " + request + ": no full answer within " + limit);
  }

  /** Hosts between commas or spaces, spelled as URLs give them. */
  static List<String> hostList(String list) {
    String plain = list.toLowerCase(Locale.ROOT).replace("[", "").replace("]", "");
    return Arrays.stream(plain.replace(' ', ',').split(",", -1))
        .filter(host -> !host.isEmpty())
        .toList();
  }
}
