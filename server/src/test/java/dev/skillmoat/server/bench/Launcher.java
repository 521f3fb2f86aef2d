package dev.skillmoat.server.bench;

import dev.skillmoat.base.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Runs {@code ./skillmoat} in a scratch folder, which is also its home. */
record Launcher(Path scratch) {
  /** A running server, and how long it took to listen. */
  record Served(Process process, String url, long startNanos) implements AutoCloseable {
    @Override
    public void close() {
      process.destroy();
      process.onExit().join();
    }
  }

  Served serve() {
    long start = System.nanoTime();
    try {
      Process process =
          command("serve --port 0 --data data --no-rate-limit --fallback-listing none")
              .redirectError(scratch.resolve("server.log").toFile())
              .start();
      String url = process.inputReader().readLine().replace("listening on ", "");
      return new Served(process, url, System.nanoTime() - start);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a command line, which must not fail, and gives what it printed. */
  String run(String line) {
    try {
      Process process = command(line).redirectErrorStream(true).start();
      String output = Text.decode(process.getInputStream().readAllBytes());
      if (process.onExit().join().exitValue() > (line.startsWith("audit") ? 2 : 0)) {
        throw new IOException(line + ": " + output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ProcessBuilder command(String line) {
    var builder = new ProcessBuilder(Path.of("skillmoat").toAbsolutePath().toString());
    builder.command().addAll(List.of(line.split(" ")));
    builder.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
    builder.environment().put("HOME", scratch.toString());
    return builder.directory(scratch.toFile());
  }
}
