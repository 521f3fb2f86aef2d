package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A process and all that were ever seen to descend from it, for a system with no namespaces. One
 * that detaches itself between two looks is missed.
 */
final class DescendantTree implements ProcessTree {
  /** Measuring starts a program, so it is done at only some of the looks. */
  private static final int LOOKS_PER_MEASURE = 10;

  private final Set<ProcessHandle> known = new HashSet<>();
  private final Path scratch;
  private int looks;

  DescendantTree(Path scratch) {
    this.scratch = scratch;
  }

  @Override
  public Optional<Limit> exceeded(ProcessHandle top, ResourceLimits limits) throws IOException {
    update(top);
    if (known.size() > limits.processes()) {
      return Optional.of(Limit.PROCESSES);
    }
    if (++looks % LOOKS_PER_MEASURE != 0) {
      return Optional.empty();
    }
    if (residentBytes() > limits.memory()) {
      return Optional.of(Limit.MEMORY);
    }
    return size(scratch.toFile()) > limits.disk() ? Optional.of(Limit.DISK) : Optional.empty();
  }

  @Override
  public void kill(ProcessHandle top) {
    update(top);
    known.forEach(ProcessHandle::destroyForcibly);
  }

  private void update(ProcessHandle top) {
    known.add(top);
    known.removeIf(process -> !process.isAlive());
    for (ProcessHandle process : Set.copyOf(known)) {
      if (process.parent().filter(known::contains).isEmpty()) {
        process.descendants().forEach(known::add);
      }
    }
  }

  private long residentBytes() throws IOException {
    var pids = new StringJoiner(",");
    known.forEach(process -> pids.add(Long.toString(process.pid())));
    Process ps =
        new ProcessBuilder("/bin/ps", "-o", "rss=", "-p", pids.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String kilobytes = new String(ps.getInputStream().readAllBytes(), UTF_8);
    return 1024 * kilobytes.lines().mapToLong(line -> Long.parseLong(line.strip())).sum();
  }

  private static long size(File file) {
    if (Files.isSymbolicLink(file.toPath())) {
      return 0;
    }
    File[] entries = file.listFiles();
    long size = file.length();
    for (File entry : entries == null ? new File[0] : entries) {
      size += size(entry);
    }
    return size;
  }
}
