package dev.skillmoat.server.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The load generator of {@code scripts/benchmarks/audit}: takes a server's URL and a corpus. */
final class AuditBenchmark {
  private static final int WARM_UP_ROUNDS = 4;
  private static final int CACHED_ROUNDS = 20;

  private final URI server;
  private final int clients;

  private AuditBenchmark(URI server, int clients) {
    this.server = server;
    this.clients = clients;
  }

  static void main(String[] args) throws Exception {
    var benchmark = new AuditBenchmark(URI.create(args[0]), Integer.parseInt(args[2]));
    List<String> texts = distinctSkills(Path.of(args[1]));
    List<String> practice = texts.subList(0, texts.size() / 2);
    List<byte[]> unseen = requests(texts.subList(texts.size() / 2, texts.size()), "");
    long bytes = unseen.stream().mapToLong(request -> request.length).sum();
    System.out.printf(
        "%d distinct SKILL.md files, of %d bytes a request; %d clients; %d others warm it up%n",
        unseen.size(), bytes / unseen.size(), benchmark.clients, practice.size());

    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      List<byte[]> requests = requests(practice, "\n" + round);
      benchmark.run(round == 0 ? "just started" : "", requests, 1, false);
      benchmark.run("", requests, 2, true);
    }
    benchmark.run("uncached", unseen, 1, false);
    benchmark.run("cached", unseen, CACHED_ROUNDS, true);
  }

  private static List<String> distinctSkills(Path corpus) throws IOException {
    Set<String> texts = new TreeSet<>();
    try (Stream<Path> paths = Files.walk(corpus)) {
      for (Path path :
          paths.filter(p -> p.endsWith("SKILL.md") && Files.isRegularFile(p)).toList()) {
        if (Files.size(path) < Subject.MAX_TEXT_BYTES - 9) {
          texts.add(Text.decode(Files.readAllBytes(path)));
        }
      }
    }
    List<String> shuffled = new ArrayList<>(texts);
    Collections.shuffle(shuffled, new Random(1));
    return shuffled;
  }

  private static List<byte[]> requests(List<String> texts, String ending) {
    String head = "POST /audit HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    return texts.stream()
        .map(text -> new String(Json.compact(Map.of("skill_md", text + ending)), ISO_8859_1))
        .map(body -> head + "Content-Length: " + body.length() + "\r\n\r\n" + body)
        .map(request -> request.getBytes(ISO_8859_1))
        .toList();
  }

  /** Each client sends its next request when it has checked the answer to the last. */
  private void run(String name, List<byte[]> requests, int rounds, boolean cached)
      throws Exception {
    long[] nanos = new long[requests.size() * rounds];
    var next = new AtomicInteger();
    Callable<Void> client =
        () -> {
          try (var socket = new Socket(server.getHost(), server.getPort())) {
            socket.setTcpNoDelay(true);
            var in = new BufferedInputStream(socket.getInputStream(), 1 << 16);
            for (int i = next.getAndIncrement(); i < nanos.length; i = next.getAndIncrement()) {
              long start = System.nanoTime();
              socket.getOutputStream().write(requests.get(i % requests.size()));
              String answer = answer(in);
              nanos[i] = System.nanoTime() - start;
              if (!name.isEmpty()
                  && answer.lastIndexOf("\"cached\":" + cached + ",\"certificate_id\":\"") < 0) {
                throw new IllegalStateException("unexpected answer: " + answer);
              }
            }
          }
          return null;
        };
    long start = System.nanoTime();
    try (var threads = Executors.newFixedThreadPool(clients)) {
      for (Future<Void> done : threads.invokeAll(Collections.nCopies(clients, client))) {
        done.get();
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    Arrays.sort(nanos);
    if (!name.isEmpty()) {
      System.out.printf(
          "%-12s %6.0f a second   median %5.1f ms   99%% %5.1f ms%n",
          name,
          nanos.length / seconds,
          nanos[nanos.length / 2] / 1e6,
          nanos[nanos.length * 99 / 100] / 1e6);
    }
  }

  private static String answer(InputStream in) throws IOException {
    int length = -1;
    for (String header = line(in); !header.isEmpty(); header = line(in)) {
      length =
          header.startsWith("Content-Length: ") ? Integer.parseInt(header.substring(16)) : length;
    }
    if (length >= 0) {
      return new String(in.readNBytes(length), ISO_8859_1);
    }
    var body = new StringBuilder();
    do {
      length = Integer.parseInt(line(in), 16);
      body.append(new String(in.readNBytes(length), ISO_8859_1)).append(line(in));
    } while (length > 0);
    return body.toString();
  }

  private static String line(InputStream in) throws IOException {
    var line = new StringBuilder();
    for (int c = in.read(); c != '\n'; c = in.read()) {
      if (c < 0) {
        throw new EOFException();
      }
      line.append((char) c);
    }
    return line.toString().strip();
  }
}
