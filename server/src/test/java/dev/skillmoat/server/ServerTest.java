package dev.skillmoat.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.fetch.Site;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
  @TempDir static Path scratch;
  static Running running;

  @BeforeAll
  static void start() {
    running = new Running(Running.settings(scratch));
  }

  @AfterAll
  static void stop() {
    running.close();
  }

  @Test
  void startsOnLoopbackWithAPrivateDatabase() throws IOException {
    assertThat(running.server.url()).startsWith("http://127.0.0.1:");
    assertThat(running.get("/health").json().get("status").text()).isEqualTo("ok");
    assertThat(Files.getPosixFilePermissions(scratch.resolve("data/skillmoat.db")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void everyFailureIsJsonWithADetail() throws IOException {
    assertThat(running.get("/no/such/page/here").text()).isEqualTo("{\"detail\":\"not found\"}");
    assertThat(running.post("/health", "").text()).contains("\"detail\":\"method not allowed\"");
    assertThat(running.raw("GET /%zz HTTP/1.1\r\nHost: localhost\r\n\r\n"))
        .startsWith("HTTP/1.1 400")
        .contains("{\"detail\":");
  }

  @Test
  void aForeignNameThatLeadsToLoopbackIsRefused() throws IOException {
    assertThat(running.raw("GET /health HTTP/1.1\r\nHost: rebound.example\r\n\r\n"))
        .startsWith("HTTP/1.1 421")
        .contains("--public-url");
  }

  @Test
  void stoppingLetsARequestFinish(@TempDir Path other) throws Exception {
    var asked = new CountDownLatch(1);
    var release = new CompletableFuture<Integer>();
    try (var site = new Site();
        var stopping =
            new Running(Running.settings(other).with(Setting.ALLOW_HOST, site.authority()))) {
      site.handle(
          "/slow",
          exchange -> {
            asked.countDown();
            exchange.sendResponseHeaders(release.join(), -1);
          });
      var answer =
          new FutureTask<>(() -> stopping.post("/audit", Map.of("skill_url", site.url("/slow"))));
      Thread.startVirtualThread(answer);
      asked.await();
      Thread closing = Thread.ofPlatform().start(stopping::close);
      closing.join(Duration.ofMillis(500));
      release.complete(204);
      assertThat(answer.get().json().get("certificate_id").text()).startsWith("cert_");
    }
  }

  @Test
  void aTakenPortIsNamed(@TempDir Path other) {
    String port = String.valueOf(URI.create(running.server.url()).getPort());
    assertThatThrownBy(() -> new Running(Running.settings(other).with(Setting.PORT, port)))
        .hasMessage("cannot listen on 127.0.0.1 port " + port + ": address already in use");
  }
}
