package dev.skillmoat.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import okhttp3.Authenticator;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Route;
import org.jspecify.annotations.Nullable;

/** The proxy that {@code HTTPS_PROXY} names, for the hosts that {@code NO_PROXY} does not. */
record HttpsProxy(HttpUrl url) implements Authenticator {
  private static final String HEADER = "Proxy-Authorization";
  private static final List<String> LOOPBACK = List.of("localhost", "127.0.0.1", "::1");

  static Optional<HttpsProxy> forTarget(HttpUrl target, Map<String, String> environment) {
    String named = environment.getOrDefault("https_proxy", "");
    named = named.isBlank() ? environment.getOrDefault("HTTPS_PROXY", "") : named;
    if (named.isBlank() || !target.isHttps() || isExempt(target, environment)) {
      return Optional.empty();
    }
    HttpUrl url = HttpUrl.parse(named.contains("://") ? named : "http://" + named.strip());
    if (url == null || url.isHttps()) {
      throw new SkillmoatException(
          "HTTPS_PROXY is not an http:// URL", "write it as http://[USER:PASSWORD@]HOST:PORT");
    }
    return Optional.of(new HttpsProxy(url));
  }

  private static boolean isExempt(HttpUrl target, Map<String, String> environment) {
    String list =
        environment.getOrDefault("no_proxy", "") + "," + environment.getOrDefault("NO_PROXY", "");
    String host = "." + target.host();
    for (String entry : Http.hostList(list)) {
      String suffix = entry.startsWith("*") ? entry.substring(1) : entry;
      suffix = suffix.isEmpty() || suffix.startsWith(".") ? suffix : "." + suffix;
      if (host.endsWith(suffix) || (host + ":" + target.port()).endsWith(suffix)) {
        return true;
      }
    }
    return LOOPBACK.contains(target.host());
  }

  Proxy address() {
    return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(url.host(), url.port()));
  }

  @Override
  public okhttp3.@Nullable Request authenticate(@Nullable Route route, okhttp3.Response challenge) {
    if (url.username().isEmpty() || challenge.request().header(HEADER) != null) {
      return null;
    }
    String credentials = Credentials.basic(url.username(), url.password(), UTF_8);
    return challenge.request().newBuilder().header(HEADER, credentials).build();
  }
}
