package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The run that a start-up cache is recorded from. Only {@code scripts/cache.sh} starts it. */
final class Rehearsal {
  private Rehearsal() {}

  /** Rehearses the commands that are named. */
  static void main(String[] names) throws IOException {
    Terminal real = Terminal.ofProcess();
    real.wantsColour();
    Exit.isUnderWay();
    for (String name : names) {
      try {
        // Found as a real run finds it, so that the cache holds no other area's commands.
        rehearse(Objects.requireNonNull(Area.find(List.of(name)), name));
      } catch (IOException | RuntimeException e) {
        // A cache of what did load is still worth having.
        e.printStackTrace(real.err());
      }
    }
    Exit.runHooks(); // The cache is written on an orderly exit.
    Main.main(new String[] {"--version"});
  }

  static void rehearse(Command command) throws IOException {
    Path scratch = Files.createTempDirectory("skillmoat-rehearsal").toRealPath();
    try {
      Path home = Files.createDirectory(scratch.resolve("home"));
      var discard = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
      var terminal =
          new Terminal(
              InputStream.nullInputStream(),
              discard,
              discard,
              Map.of("HOME", home.toString(), "PATH", System.getenv().getOrDefault("PATH", "")),
              Files.createDirectory(scratch.resolve("project")),
              () -> false);
      Main.parse(command, List.of("--", "operand"));
      command.rehearse(terminal);
    } finally {
      try (Stream<Path> paths = Files.walk(scratch)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
