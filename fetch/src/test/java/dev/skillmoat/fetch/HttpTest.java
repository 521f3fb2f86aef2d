package dev.skillmoat.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.fetch.FetchException.Kind;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HttpTest {
  @AutoClose final Site site = new Site().serve("/a", "hello");
  @AutoClose final Site other = new Site().serve("/b", "other");
  final Http http = Http.from(Map.of()).withResolver(Site.ALL_LOOPBACK);

  HttpTest() throws IOException {}

  static void fails(Http http, Request request, Kind kind, String reason) {
    assertThatThrownBy(() -> http.send(request).requireOk())
        .isInstanceOfSatisfying(FetchException.class, e -> assertThat(e.kind()).isEqualTo(kind))
        .hasMessageContaining(reason);
  }

  @Test
  void aTypedUrlMayBeLoopbackAndAStrangersMayNot() {
    for (String host : List.of("127.0.0.1", "127.1", "2130706433", "localhost", "skills.example")) {
      String url = "https://" + host + ":" + site.port() + "/a";
      fails(http, Request.fromStranger(url), Kind.REFUSED, "not on the public internet");
      assertThatThrownBy(() -> http.check(Request.fromStranger(url)))
          .hasMessageContaining("public");
    }
    assertThat(site.visits).isEmpty();
    assertThat(http.send(Request.typed(site.url("/a"))).text()).isEqualTo("hello");
  }

  @Test
  void aStrangersDocumentMustBeHttpsWithNoPassword() {
    String rest = "skills.example:" + site.port() + "/a?key=secret";
    fails(http, Request.fromStranger("http://" + rest), Kind.REFUSED, "/a: it is not HTTPS");
    fails(http, Request.fromStranger("https://u:p@" + rest), Kind.REFUSED, "https://skills.");
    assertThatThrownBy(() -> Request.fromStranger("file:///a")).hasMessageContaining("not a valid");
  }

  @Test
  void anAllowedHostIsAllowedOnlyOnItsPort() {
    Http allowing = Http.from(Map.of(Http.ALLOWED_HOSTS, "wiki.example, " + site.authority()));
    assertThat(allowing.send(Request.fromStranger(site.url("/a"))).text()).isEqualTo("hello");
    fails(allowing, Request.fromStranger(other.url("/b")), Kind.REFUSED, "not on the public");
  }

  @Test
  void aNameIsResolvedOnceAndItsAnswerIsWhatIsConnectedTo() {
    List<String> lookUps = new ArrayList<>();
    Http counting =
        http.withResolver(host -> {
          lookUps.add(host);
          return List.of(InetAddress.getLoopbackAddress());
        });
    counting.send(Request.typed("http://skills.invalid:" + site.port() + "/a")).requireOk();
    assertThat(lookUps).containsExactly("skills.invalid");
  }

  @Test
  void eachRedirectIsCheckedAgain() {
    site.redirect("/near", 302, "/a").redirect("/far", 302, other.url("/b"));
    site.redirect("/loop", 301, "/loop");
    assertThat(http.send(Request.typed(site.url("/near"))).text()).isEqualTo("hello");
    fails(http, Request.typed(site.url("/far")), Kind.REFUSED, "not on the public internet");
    fails(http, Request.typed(site.url("/loop")), Kind.UNREACHABLE, "more than 5 redirects");
    assertThat(other.visits).isEmpty();
  }

  @Test
  void aTokenOrABodyNeverGoesToAnotherOrigin() {
    site.redirect("/near", 307, "/a").redirect("/far", 307, other.url("/b"));
    Http allowing = http.allowingHosts(List.of(other.authority()));
    List<Long> progress = new ArrayList<>();
    byte[] body = "body".getBytes(UTF_8);

    allowing.send(Request.typed(site.url("/near")).bearer("t").post("a/b", body, progress::add));
    assertThat(site.visits.getLast().headers().getFirst("Authorization")).isEqualTo("Bearer t");
    assertThat(site.visits.getLast().body()).isEqualTo("body");
    assertThat(progress).endsWith(4L);

    Request far = Request.typed(site.url("/far")).bearer("t");
    fails(allowing, far.post("a/b", body), Kind.REFUSED, "redirects a POST");
    assertThat(allowing.send(far).text()).isEqualTo("other");
    assertThat(other.visits).hasSize(1);
    assertThat(other.visits.getFirst().headers()).doesNotContainKey("Authorization");
  }

  @Test
  void aTokenIsNotSentInTheClearToAPublicAddress() {
    // The guard alone, which cannot connect.
    var guard = new Guard(_ -> List.of(InetAddress.ofLiteral("11.0.0.0")), Set.of());
    Request request = Request.typed("http://skills.example/").bearer("t");
    assertThatThrownBy(() -> guard.addresses(request, Long.MAX_VALUE))
        .hasMessageContaining("unencrypted");
  }

  @Test
  void sizeIsCappedAfterDecompression() {
    site.handle(
        "/bomb",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Encoding", "gzip");
          exchange.sendResponseHeaders(200, 0);
          try (var out = new GZIPOutputStream(exchange.getResponseBody())) {
            out.write(new byte[1 << 20]);
          }
        });
    fails(http, Request.typed(site.url("/bomb")).maxBytes(9999), Kind.TOO_LARGE, "9999 bytes");
    fails(http, Request.typed(site.url("/a")).maxBytes(4), Kind.TOO_LARGE, "4 bytes");
    assertThat(http.send(Request.typed(site.url("/a")).maxBytes(5)).body()).hasSize(5);
  }

  @Test
  void timeIsCappedForAServerAndForALookUp() {
    Duration brief = Duration.ofMillis(100);
    site.hang("/slow");
    fails(http, Request.typed(site.url("/slow")).timeout(brief), Kind.TIMED_OUT, "100 ms");

    var release = new Semaphore(0);
    Http stuck =
        http.withResolver(host -> {
          release.acquireUninterruptibly();
          return Site.NO_NAMES.resolve(host);
        });
    fails(stuck, Request.typed("http://slow.invalid/").timeout(brief), Kind.TIMED_OUT, "100 ms");
    release.release();
  }

  @Test
  void otherFailuresNameTheirCause() {
    fails(http, Request.typed(site.url("/none")), Kind.BAD_STATUS, "HTTP status 404");
    Http lost = http.withResolver(Site.NO_NAMES);
    fails(lost, Request.typed("https://none.invalid/"), Kind.UNREACHABLE, "unknown host");
  }
}
