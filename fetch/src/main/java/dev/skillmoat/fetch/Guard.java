package dev.skillmoat.fetch;

import dev.skillmoat.fetch.FetchException.Kind;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Decides where a request may go. Allowed hosts are {@code name} or {@code name:port}. */
record Guard(Resolver resolver, Set<String> allowedHosts) {

  boolean trusts(Request request) {
    return request.typed
        || allowedHosts.contains(request.host())
        || allowedHosts.contains(request.host() + ":" + request.url.port());
  }

  /** The addresses that the request may be sent to, looked up within so many nanoseconds. */
  List<InetAddress> addresses(Request request, long nanos) {
    boolean trusted = trusts(request);
    if (!trusted) {
      checkSpelling(request);
    }
    List<InetAddress> addresses = resolve(request, nanos);
    if (!trusted && !addresses.stream().allMatch(Internet::isPublic)) {
      throw notPublic(request);
    }
    if (request.hasCredentials()
        && !request.url.isHttps()
        && addresses.stream().anyMatch(Internet::isPublic)) {
      throw refusal(request, "credentials would cross the internet unencrypted", "use https://");
    }
    return addresses;
  }

  private static void checkSpelling(Request request) {
    if (!Internet.mayBePublic(request.host())) {
      throw notPublic(request);
    }
    if (!request.url.isHttps() && !request.probe) {
      throw refusal(request, "it is not HTTPS", "");
    }
    if (!request.url.username().isEmpty() || !request.url.password().isEmpty()) {
      throw refusal(request, "it holds a user name or password", "");
    }
  }

  // A look-up cannot be interrupted, so it gets a thread that can be left behind.
  private List<InetAddress> resolve(Request request, long nanos) {
    String host = request.host();
    try {
      if (Internet.isLiteral(host)) {
        return List.of(InetAddress.ofLiteral(host));
      }
      var lookUp = new FutureTask<>(() -> resolver.resolve(host));
      Thread.ofPlatform().daemon().name("resolve").start(lookUp);
      return List.copyOf(lookUp.get(nanos, TimeUnit.NANOSECONDS));
    } catch (ExecutionException | IllegalArgumentException _) {
      throw new FetchException(Kind.UNREACHABLE, "cannot fetch " + request + ": unknown host");
    } catch (TimeoutException _) {
      throw Http.timedOut(request);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw Http.timedOut(request);
    }
  }

  // The address is not named: that would let a caller map the internal network.
  private static FetchException notPublic(Request request) {
    return refusal(
        request,
        "its host is not on the public internet",
        "if the host is yours, name it in " + Http.ALLOWED_HOSTS);
  }

  static FetchException refusal(Request request, String reason, String hint) {
    return new FetchException(Kind.REFUSED, "refused " + request + ": " + reason, hint);
  }
}
