package dev.skillmoat.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Starts a sandbox, carries its streams, and ends it when it passes a limit. */
final class Supervisor {

  record Ending(int exitCode, Optional<Limit> exceeded) {}

  private final ResourceLimits limits;
  private final ProcessTree tree;
  private final AtomicLong output = new AtomicLong();

  Supervisor(ResourceLimits limits, ProcessTree tree) {
    this.limits = limits;
    this.tree = tree;
  }

  /** The sandbox dies with the thread that starts it, so this one stays until the end. */
  Ending run(ProcessBuilder builder, Streams streams) throws IOException {
    if (streams.sharesInput()) {
      builder.redirectInput(ProcessBuilder.Redirect.INHERIT);
    }
    Process process = builder.redirectErrorStream(streams.joinsOutput()).start();
    try {
      if (!streams.sharesInput()) {
        Thread.ofPlatform().daemon().start(() -> feed(streams.in(), process.getOutputStream()));
      }
      List<Thread> carriers =
          List.of(
              Thread.ofPlatform().start(() -> carry(process.getInputStream(), streams.out())),
              Thread.ofPlatform().start(() -> carry(process.getErrorStream(), streams.err())));
      Optional<Limit> exceeded;
      try {
        exceeded = watch(process);
      } finally {
        tree.kill(process.toHandle());
      }
      int exitCode = process.waitFor();
      for (Thread carrier : carriers) {
        carrier.join();
      }
      if (exceeded.isEmpty() && output.get() > limits.output()) {
        exceeded = Optional.of(Limit.OUTPUT);
      }
      return new Ending(exceeded.isPresent() ? exceeded.get().exitCode() : exitCode, exceeded);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  static int exitCode(Process process) throws IOException {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }

  private Optional<Limit> watch(Process process) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + limits.time().toNanos();
    while (!process.waitFor(tree.pauseMillis(), TimeUnit.MILLISECONDS)
        && !OrderlyShutdown.isRequested()) {
      if (output.get() > limits.output()) {
        return Optional.of(Limit.OUTPUT);
      }
      if (System.nanoTime() - deadline >= 0) {
        return Optional.of(Limit.TIME);
      }
      Optional<Limit> exceeded = tree.exceeded(process.toHandle(), limits);
      if (exceeded.isPresent()) {
        return exceeded;
      }
    }
    return Optional.empty();
  }

  private static void feed(InputStream from, OutputStream to) {
    try (to) {
      byte[] buffer = new byte[1 << 16];
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        to.write(buffer, 0, count);
        to.flush();
      }
    } catch (IOException e) {
      // The command does not want the rest.
    }
  }

  private void carry(InputStream from, OutputStream to) {
    try (from) {
      byte[] buffer = new byte[1 << 16];
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        long room = limits.output() - output.getAndAdd(count);
        to.write(buffer, 0, Math.clamp(room, 0, count));
        to.flush();
      }
    } catch (IOException e) {
      // The reader has gone. Closing the pipe tells the command so, as it would outside.
    }
  }
}
