package dev.skillmoat.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.fetch.Response;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.audit.AuditApi;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LimitsTest {
  private static final String POST = "POST /audit HTTP/1.1\r\nHost: localhost\r\n";

  @TempDir Path scratch;

  @Test
  void anAddressIsLimitedWhateverItClaimsToBe() {
    try (var running = new Running(Running.settings(scratch))) {
      assertThat(IntStream.range(0, 6).map(i -> discover(running, "192.0.2." + i).status()))
          .containsExactly(200, 200, 200, 200, 200, 429);
      assertThat(Integer.parseInt(discover(running, "").header("Retry-After"))).isBetween(1, 60);
      assertThat(running.get("/certificate/none").status()).isEqualTo(404);
    }
  }

  @Test
  void aBrowserIsRefusedWithAPage() throws IOException {
    String request = "POST /check HTTP/1.1\r\nHost: localhost\r\nAccept: text/html\r\n\r\n";
    try (var running = new Running(Running.settings(scratch))) {
      for (int i = 0; i < AuditApi.PER_MINUTE; i++) {
        assertThat(running.raw(request)).startsWith("HTTP/1.1 200");
      }
      assertThat(running.raw(request))
          .startsWith("HTTP/1.1 429")
          .contains("Retry-After", "Content-Security-Policy", "<p>More than 10 requests a minute");
      assertThat(running.raw(request.replace("text/html", "*/*"))).contains("{\"detail\":");
    }
  }

  @Test
  void aTrustedProxySpeaksOnlyForTheNearestAddress() {
    try (var running =
        new Running(Running.settings(scratch).with(Setting.TRUSTED_PROXY, "127.0.0.0/8"))) {
      assertThat(
              IntStream.range(0, 6)
                  .map(i ->
                      discover(running, "192.0.2." + i + ", [2001:db8::" + i + "]:80, 127.0.0.2")
                          .status()))
          .containsExactly(200, 200, 200, 200, 200, 429);
      assertThat(discover(running, "192.0.2.1:4000").status()).isEqualTo(200);
      assertThat(discover(running, "unknown").status()).isEqualTo(200);
    }
  }

  private static Response discover(Running running, String forwardedFor) {
    return Running.HTTP.send(running.to("/discover").header("X-Forwarded-For", forwardedFor));
  }

  @Test
  void anAddressGetsOnlySoManyConnections() throws IOException {
    List<Socket> sockets = new ArrayList<>();
    try (var running = new Running(Running.settings(scratch))) {
      int answered = 0;
      for (int i = 0; i < 130; i++) {
        sockets.add(running.connect());
        answered += answers(sockets.getLast()) ? 1 : 0;
      }
      assertThat(answered).isEqualTo(128);
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  private static boolean answers(Socket socket) {
    try {
      socket
          .getOutputStream()
          .write("GET /about HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
      return socket.getInputStream().read() >= 0;
    } catch (IOException _) {
      return false;
    }
  }

  @Test
  void aHeadOrABodyThatIsDrippedIsCutOff() throws Exception {
    try (var running = new Running(Running.settings(scratch))) {
      var head = new FutureTask<>(() -> dripsBeforeCutOff(running, POST + "X-Slow: "));
      Thread.startVirtualThread(head);
      assertThat(dripsBeforeCutOff(running, POST + "Content-Length: 999\r\n\r\n")).isLessThan(200);
      assertThat(head.get()).isLessThan(200);
      assertThat(running.log()).contains("POST /audit 408");
    }
  }

  private static int dripsBeforeCutOff(Running running, String start) throws InterruptedException {
    int drips = 0;
    try (Socket socket = running.connect()) {
      socket.getOutputStream().write(start.getBytes(UTF_8));
      for (; drips < 200 && socket.getInputStream().available() == 0; drips++) {
        socket.getOutputStream().write('a');
        Thread.sleep(200);
      }
      return drips;
    } catch (IOException _) {
      return drips;
    }
  }
}
