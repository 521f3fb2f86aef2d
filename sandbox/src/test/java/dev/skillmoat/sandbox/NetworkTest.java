package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.skillmoat.base.Needs;
import dev.skillmoat.sandbox.trace.Trace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("bubblewrap")
class NetworkTest {
  private static final String GET_EACH =
      """
      from urllib.request import urlopen
      for port in sys.argv[1:]:
          attempt(lambda: urlopen(f"http://127.0.0.1:{port}/{port}").read())
      """;

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<HttpServer> servers = new CopyOnWriteArrayList<>();
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @AfterEach
  void stopServers() {
    servers.forEach(server -> server.stop(0));
  }

  @Test
  void onlyTheWideTierReachesAServer() throws IOException {
    int port = serve();
    assertThat(trial.python(Tier.NARROW, GET_EACH, port).lines()).containsExactly("stopped");
    trial.noNetwork = true;
    assertThat(trial.python(Tier.WIDE, GET_EACH, port).lines()).containsExactly("stopped");
    assertThat(requests).isEmpty();
    trial.noNetwork = false;
    assertThat(trial.python(Tier.WIDE, GET_EACH, port).lines()).containsExactly("did");
    assertThat(requests).containsExactly("/" + port);
  }

  @Test
  void withAllowedHostsTheProxyIsTheOneWayOut() throws IOException {
    int allowed = serve();
    int other = serve();
    trial.hosts.add("127.0.0.1:" + allowed);
    String direct =
        """
        for port in sys.argv[1:]:
            attempt(lambda: socket.create_connection(("127.0.0.1", int(port))))
        sys.exit(7)
        """;
    var result = trial.python(Tier.WIDE, GET_EACH + direct, allowed, other);
    assertThat(result.lines()).containsExactly("did", "stopped", "stopped", "stopped");
    assertThat(requests).containsExactly("/" + allowed);
    assertThat(result.outcome().refusedHosts()).containsExactly("127.0.0.1:" + other);
    assertThat(result.outcome().exitCode()).isEqualTo(7);
  }

  @Test
  void theHostsUnixSocketsAreOutOfReachEvenWithItsNetwork() throws IOException {
    String listener =
        """
        import socket, sys
        kept = []
        for address, kind in [("\\0" + sys.argv[1], 1), ("stream", 1), ("datagram", 2)]:
            kept.append(socket.socket(socket.AF_UNIX, kind))
            kept[-1].bind(address)
            kind == 1 and kept[-1].listen()
        print(flush=True)
        sys.stdin.read()
        """;
    String name = "skillmoat-test-" + System.nanoTime();
    Process host =
        new ProcessBuilder(Needs.program("python3").toString(), "-c", listener, name)
            .directory(trial.project.toFile())
            .start();
    try {
      assertThat(host.getInputStream().read()).isEqualTo('\n');
      var result =
          trial.python(
              Tier.WIDE,
              """
              print(os.path.exists("stream"))
              attempt(lambda: socket.socket(socket.AF_UNIX).connect("\\0" + sys.argv[1]))
              attempt(lambda: socket.socket(socket.AF_UNIX).connect("stream"))
              attempt(lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", "datagram"))
              attempt(lambda: socket.socketpair()[0].connect("stream"))
              attempt(socket.socketpair)
              """,
              name);
      assertThat(result.lines())
          .containsExactly("True", "stopped", "stopped", "stopped", "stopped", "did");
    } finally {
      host.destroy();
    }
  }

  @Test
  void aTraceListsWhatWasTriedAndNotWhatBuiltTheSandbox() throws IOException {
    Needs.program("strace");
    trial.trace = true;
    var result =
        trial.python(
            Tier.NARROW,
            """
            attempt(lambda: open(sys.argv[1]))
            attempt(lambda: open('odd "name"\\n', "w"))
            attempt(lambda: subprocess.run(["no-such-program"]))
            subprocess.run(["true"])
            attempt(lambda: socket.getaddrinfo("collector.invalid", 443))
            attempt(lambda: socket.create_connection(("127.0.0.1", int(sys.argv[2]))))
            sys.exit(5)
            """,
            trial.secret,
            serve());
    Trace trace = result.outcome().trace().orElseThrow();
    assertThat(result.outcome().exitCode()).isEqualTo(5);
    assertThat(trace.read()).contains(trial.secret.toString());
    assertThat(trace.written()).contains(trial.skill + "/odd \"name\"\n");
    assertThat(trace.programs().stream().map(path -> Path.of(path).getFileName().toString()))
        .containsExactlyInAnyOrder("python3", "true", "no-such-program");
    assertThat(trace.hosts()).containsExactly("127.0.0.1", "collector.invalid");
  }

  @Test
  void aTraceNamesTheHostsAskedOfTheProxyAndNotTheProxy() throws IOException {
    Needs.program("strace");
    trial.trace = true;
    int port = serve();
    trial.hosts.add("localhost:" + port);
    var result = trial.python(Tier.NARROW, GET_EACH.replace("127.0.0.1", "localhost"), port);
    assertThat(result.lines()).containsExactly("did");
    assertThat(result.outcome().trace().orElseThrow().hosts()).containsExactly("localhost");
  }

  private int serve() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestURI().toString());
          exchange.sendResponseHeaders(200, 2);
          exchange.getResponseBody().write("ok".getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    servers.add(server);
    return server.getAddress().getPort();
  }
}
