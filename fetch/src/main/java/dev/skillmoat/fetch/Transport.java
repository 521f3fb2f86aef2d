package dev.skillmoat.fetch;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.FetchException.Kind;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.Call;
import okhttp3.ConnectionSpec;
import okhttp3.Dns;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** Makes one exchange, by a way that has been checked, and follows no redirect. */
final class Transport {
  // Connections are pooled by resolver, so one serves only requests checked to the same addresses.
  private record Pinned(List<InetAddress> addresses) implements Dns {
    @Override
    public List<InetAddress> lookup(String host) {
      return addresses;
    }
  }

  private final @Nullable Path caFile;
  private @Nullable OkHttpClient plain;
  private @Nullable OkHttpClient secure;

  Transport(@Nullable Path caFile) {
    this.caFile = caFile;
  }

  Response direct(Request request, List<InetAddress> addresses, long nanos) {
    var way = client(request.url.isHttps()).newBuilder().dns(new Pinned(addresses));
    return exchange(way.build(), request, nanos);
  }

  Response through(HttpsProxy proxy, Request request, long nanos) {
    var way = client(true).newBuilder().proxy(proxy.address()).proxyAuthenticator(proxy);
    return exchange(way.build(), request, nanos);
  }

  // Loading the trusted roots is slow, so plain HTTP has a client without them.
  synchronized OkHttpClient client(boolean https) {
    if (plain == null) {
      plain =
          new OkHttpClient.Builder()
              .connectionSpecs(List.of(ConnectionSpec.CLEARTEXT))
              .proxy(Proxy.NO_PROXY)
              .followRedirects(false)
              .addNetworkInterceptor(Transport::withoutDelay)
              .readTimeout(Duration.ZERO)
              .writeTimeout(Duration.ZERO)
              .build();
    }
    if (!https) {
      return plain;
    }
    if (secure == null) {
      var builder = plain.newBuilder().connectionSpecs(List.of(ConnectionSpec.MODERN_TLS));
      secure = (caFile == null ? builder : Authorities.adding(caFile, builder)).build();
    }
    return secure;
  }

  // Otherwise the last part of a body waits 40 ms for the server to acknowledge the one before.
  private static okhttp3.Response withoutDelay(Interceptor.Chain chain) throws IOException {
    requireNonNull(chain.connection()).socket().setTcpNoDelay(true);
    return chain.proceed(chain.request());
  }

  private static Response exchange(OkHttpClient client, Request request, long nanos) {
    var wire = new okhttp3.Request.Builder().url(request.url).header("User-Agent", "skillmoat");
    request.headers.forEach(wire::header);
    Call call = client.newCall(wire.method(request.method, request.upload).build());
    call.timeout().timeout(Math.max(1, nanos), TimeUnit.NANOSECONDS);
    try (okhttp3.Response answer = call.execute()) {
      byte[] body = request.probe || answer.isRedirect() ? new byte[0] : read(answer, request);
      return new Response(request, answer.code(), answer.headers(), body);
    } catch (InterruptedIOException _) {
      throw Http.timedOut(request);
    } catch (SSLPeerUnverifiedException _) {
      throw unreachable(request, "its TLS certificate is for another name", "");
    } catch (SSLException e) {
      throw unreachable(
          request,
          "TLS failed: " + SkillmoatException.reason(e),
          "if its certificate comes from an authority of your own, give --ca-file");
    } catch (ConnectException _) {
      throw unreachable(request, "no connection could be made", "");
    } catch (IOException e) {
      throw unreachable(request, SkillmoatException.reason(e), "");
    }
  }

  private static byte[] read(okhttp3.Response answer, Request request) throws IOException {
    if (answer.body().contentLength() > request.maxBytes
        || answer.body().source().request(request.maxBytes + 1L)) {
      throw new FetchException(
          Kind.TOO_LARGE,
          "cannot fetch " + request + ": it is larger than " + request.maxBytes + " bytes");
    }
    return answer.body().source().readByteArray();
  }

  private static FetchException unreachable(Request request, String reason, String hint) {
    return new FetchException(Kind.UNREACHABLE, "cannot fetch " + request + ": " + reason, hint);
  }
}
