package dev.skillmoat.server.registry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Clients that each keep one connection and send their next request when the last is answered. */
record Load(URI server, int clients) {
  /** How many jobs ended a second, and how long they took. */
  record Result(double perSecond, List<Long> nanos, long bytes) {
    @Override
    public String toString() {
      int jobs = nanos.size();
      return "%,6.0f a second; median %.1f ms, 99%% within %.1f ms; %,d jobs, mean answer %,d bytes"
          .formatted(
              perSecond,
              nanos.get(jobs / 2) / 1e6,
              nanos.get(jobs * 99 / 100) / 1e6,
              jobs,
              bytes / jobs);
    }
  }

  static byte[] request(String method, String path, byte[] body) {
    byte[] head =
        (method
                + " "
                + path
                + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                + body.length
                + "\r\n\r\n")
            .getBytes(UTF_8);
    return ByteBuffer.allocate(head.length + body.length).put(head).put(body).array();
  }

  static byte[] get(String path) {
    return request("GET", path, new byte[0]);
  }

  /** Runs jobs, each some requests in turn, until the time is up or a job is empty. */
  Result run(int seconds, Supplier<List<byte[]>> jobs) throws Exception {
    var times = new ConcurrentLinkedQueue<Long>();
    var bytes = new AtomicLong();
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
                bytes.addAndGet(readAnswer(in));
              }
              times.add(System.nanoTime() - began);
            }
          }
          return null;
        };
    try (var threads = Executors.newFixedThreadPool(clients)) {
      for (Future<Void> done : threads.invokeAll(Collections.nCopies(clients, client))) {
        done.get();
      }
    }
    double perSecond = times.size() * 1e9 / (System.nanoTime() - start);
    return new Result(perSecond, times.stream().sorted().toList(), bytes.get());
  }

  /** Reads a whole answer, which must be a success, and gives its body's length. */
  private static long readAnswer(DataInputStream in) throws IOException {
    String status = line(in);
    long length = -1;
    for (String header = line(in); !header.isEmpty(); header = line(in)) {
      length =
          header.startsWith("Content-Length: ") ? Long.parseLong(header.substring(16)) : length;
    }
    if (!status.startsWith("HTTP/1.1 200")) {
      throw new IOException(status + ": " + new String(in.readNBytes((int) length), UTF_8));
    }
    if (length >= 0) {
      in.skipNBytes(length);
      return length;
    }
    for (long total = 0, chunk; ; total += chunk) {
      chunk = Long.parseLong(line(in), 16);
      in.skipNBytes(chunk + 2);
      if (chunk == 0) {
        return total;
      }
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
