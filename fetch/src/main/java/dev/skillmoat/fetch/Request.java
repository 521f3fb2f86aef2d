package dev.skillmoat.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.fetch.FetchException.Kind;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What to fetch, and on whose word. Immutable. By default a GET of at most 16 MiB within 30 s. */
public final class Request {
  private static final String AUTHORIZATION = "Authorization";

  HttpUrl url;
  boolean typed;
  boolean probe;
  boolean followsRedirects = true;
  String method = "GET";
  @Nullable Upload upload;
  Map<String, String> headers = new LinkedHashMap<>();
  int maxBytes = 16 << 20;
  Duration timeout = Duration.ofSeconds(30);

  private Request(HttpUrl url, boolean typed) {
    this.url = url;
    this.typed = typed;
  }

  /** A URL that the user or operator typed: it may be plain HTTP, loopback or private. */
  public static Request typed(String url) {
    HttpUrl parsed = require(HttpUrl.parse(url));
    var request = new Request(parsed.newBuilder().username("").password("").build(), true);
    return parsed.username().isEmpty()
        ? request
        : request.header(
            AUTHORIZATION, Credentials.basic(parsed.username(), parsed.password(), UTF_8));
  }

  /** A URL from a skill, a listing, a lock file or an anonymous caller: public HTTPS only. */
  public static Request fromStranger(String url) {
    return new Request(require(HttpUrl.parse(url)), false);
  }

  /**
   * A GET of a reference, perhaps relative, that this request's answer holds. It keeps the caps. It
   * keeps the headers within the same origin, and counts as typed there or on its move to HTTPS.
   */
  public Request link(String reference) {
    HttpUrl target = require(url.resolve(reference));
    boolean upgrade = !url.isHttps() && target.isHttps() && target.host().equals(url.host());
    return with(next -> {
      next.url = target;
      next.typed = typed && (upgrade || sameOrigin(target));
      next.method = "GET";
      next.upload = null;
      if (!sameOrigin(target)) {
        next.headers.clear();
      }
    });
  }

  public Request head() {
    return with(next -> next.method = "HEAD");
  }

  public Request post(String contentType, byte[] body) {
    return post(contentType, body, _ -> {});
  }

  /** A POST that tells {@code progress} how many bytes have gone so far. */
  public Request post(String contentType, byte[] body, LongConsumer progress) {
    return with(next -> {
      next.method = "POST";
      next.upload = new Upload(contentType, body, progress);
    });
  }

  /** Adds a header, which goes to this origin alone. */
  public Request header(String name, String value) {
    if (!value.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      throw new FetchException(Kind.REFUSED, "the " + name + " header must be printable ASCII");
    }
    return with(next -> next.headers.put(name, value));
  }

  /** Adds a token, which is never sent in the clear to a public address. */
  public Request bearer(String token) {
    return header(AUTHORIZATION, "Bearer " + token.strip());
  }

  /** Caps the answer's size, as decompressed. */
  public Request maxBytes(int limit) {
    return with(next -> next.maxBytes = limit);
  }

  public Request timeout(Duration limit) {
    return with(next -> next.timeout = limit);
  }

  /** Asks only whether something answers: plain HTTP is allowed, and the body is not read. */
  public Request probe() {
    return with(next -> next.probe = true);
  }

  /** Takes a redirect as the answer, so that the request goes to this URL and no other. */
  public Request withoutRedirects() {
    return with(next -> next.followsRedirects = false);
  }

  /** The URL, normalised. */
  public String url() {
    return url.toString();
  }

  /** The host in lower-case ASCII. */
  public String host() {
    return url.host();
  }

  /** The URL without what may be secret: its user, password and query. */
  @Override
  public String toString() {
    return url.newBuilder().username("").password("").query(null).fragment(null).toString();
  }

  boolean hasCredentials() {
    return headers.keySet().stream()
        .anyMatch(
            name -> name.equalsIgnoreCase(AUTHORIZATION) || name.equalsIgnoreCase("x-api-key"));
  }

  /** The same method and body, at the place that a redirect names. */
  Request redirected(String location) {
    return link(location)
        .with(next -> {
          next.method = method;
          next.upload = upload;
        });
  }

  boolean sameOrigin(HttpUrl other) {
    return other.scheme().equals(url.scheme())
        && other.host().equals(url.host())
        && other.port() == url.port();
  }

  private Request with(Consumer<Request> change) {
    var next = new Request(url, typed);
    next.probe = probe;
    next.followsRedirects = followsRedirects;
    next.method = method;
    next.upload = upload;
    next.headers.putAll(headers);
    next.maxBytes = maxBytes;
    next.timeout = timeout;
    change.accept(next);
    return next;
  }

  private static HttpUrl require(@Nullable HttpUrl url) {
    if (url == null) {
      throw new FetchException(Kind.REFUSED, "not a valid http:// or https:// URL");
    }
    return url;
  }
}
