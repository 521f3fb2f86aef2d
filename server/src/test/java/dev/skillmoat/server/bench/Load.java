package dev.skillmoat.server.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Clients that each keep one connection, and send their next request when the last is answered.
 *
 * @param status what every answer must have
 * @param mark a text that every answer must hold
 */
record Load(String url, int status, String mark) {
  static final int CLIENTS = 8;

  Load(String url) {
    this(url, 200, "");
  }

  static byte[] get(String path) {
    return ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(ISO_8859_1);
  }

  static byte[] post(String path, String type, byte[] body) {
    byte[] head =
        "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
            .formatted(path, type, body.length)
            .getBytes(ISO_8859_1);
    return ByteBuffer.allocate(head.length + body.length).put(head).put(body).array();
  }

  static <T> T any(List<T> choices) {
    return choices.get(ThreadLocalRandom.current().nextInt(choices.size()));
  }

  /** Sends each request once. */
  String each(List<byte[]> requests) {
    var left = new ConcurrentLinkedQueue<>(requests);
    return run(Double.MAX_VALUE, () -> Stream.ofNullable(left.poll()).toList());
  }

  String repeat(double seconds, Supplier<byte[]> request) {
    return run(seconds, () -> List.of(request.get()));
  }

  /**
   * Runs jobs, each some requests in turn, until the time is up or a job is empty. Gives how many
   * ended a second, and the time within which 99% did.
   */
  String run(double seconds, Supplier<List<byte[]>> jobs) {
    var times = new ConcurrentLinkedQueue<Long>();
    URI server = URI.create(url);
    long start = System.nanoTime();
    Callable<Void> client =
        () -> {
          try (var socket = new Socket(server.getHost(), server.getPort())) {
            socket.setTcpNoDelay(true);
            var in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
            for (List<byte[]> job = jobs.get();
                !job.isEmpty() && System.nanoTime() - start < seconds * 1e9;
                job = jobs.get()) {
              long began = System.nanoTime();
              for (byte[] request : job) {
                socket.getOutputStream().write(request);
                checkAnswer(in);
              }
              times.add(System.nanoTime() - began);
            }
          }
          return null;
        };
    try (var threads = Executors.newFixedThreadPool(CLIENTS)) {
      for (Future<Void> done : threads.invokeAll(Collections.nCopies(CLIENTS, client))) {
        done.get();
      }
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    double perSecond = times.size() * 1e9 / (System.nanoTime() - start);
    List<Long> nanos = times.stream().sorted().toList();
    return "%,.0f/s, %s".formatted(perSecond, Table.time(nanos.get(nanos.size() * 99 / 100)));
  }

  private void checkAnswer(DataInputStream in) throws IOException {
    String first = line(in);
    boolean expected = first.startsWith("HTTP/1.1 " + status);
    int length = -1;
    for (String header = line(in); !header.isEmpty(); header = line(in)) {
      length =
          header.startsWith("Content-Length: ") ? Integer.parseInt(header.substring(16)) : length;
    }
    var body = new StringBuilder();
    boolean chunked = length < 0;
    do {
      length = chunked ? Integer.parseInt(line(in), 16) : length;
      if (expected && mark.isEmpty()) {
        in.skipNBytes(length);
      } else {
        body.append(new String(in.readNBytes(length), ISO_8859_1));
      }
      in.skipNBytes(chunked ? 2 : 0);
    } while (chunked && length > 0);
    if (!expected || body.lastIndexOf(mark) < 0) {
      throw new IOException("unexpected answer: " + first + " " + body);
    }
  }

  private static String line(DataInputStream in) throws IOException {
    var line = new StringBuilder();
    for (int c = in.readUnsignedByte(); c != '\n'; c = in.readUnsignedByte()) {
      line.append((char) c);
    }
    return line.toString().strip();
  }
}
