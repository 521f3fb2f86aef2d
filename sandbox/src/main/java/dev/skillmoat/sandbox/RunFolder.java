package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One run's private folder in the cache, and its placeholders in the project. What a killed run
 * leaves behind, the next one clears.
 */
final class RunFolder implements AutoCloseable {
  private static final String HELD = "placeholders";

  private final Path all;
  private final Path path;

  /** Makes the folder, and a placeholder for each of these paths that does not exist. */
  RunFolder(Caller caller, List<Path> readOnly) throws IOException {
    Path cache = caller.dirs().cache();
    try {
      Path usable = SpareCache.isNeededFor(cache) ? SpareCache.OF_USER.claim() : cache;
      all = Files.createDirectories(usable.resolve("runs")).toRealPath();
    } catch (IOException e) {
      throw SkillmoatException.cannot(
          "make a folder for the run in " + cache + " or " + SpareCache.OF_USER.path(), e);
    }
    path = all.resolve(ProcessHandle.current().pid() + "-" + System.nanoTime());
    synchronized (RunFolder.class) {
      try (FileChannel _ = lock()) {
        Files.createDirectory(
            path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        var held = new StringBuilder();
        for (Path kept : readOnly) {
          if (Placeholder.hold(kept)) {
            held.append(kept).append('\0');
          }
        }
        Files.writeString(path.resolve(HELD), held);
      }
    }
  }

  Path resolve(String name) {
    return path.resolve(name);
  }

  Path path() {
    return path;
  }

  /** Removing a placeholder would unmount it from another run, so the last one out does that. */
  @Override
  public void close() throws IOException {
    synchronized (RunFolder.class) {
      try (FileChannel _ = lock();
          DirectoryStream<Path> runs = Files.newDirectoryStream(all)) {
        List<Path> ended = new ArrayList<>();
        Set<String> released = new HashSet<>();
        Set<String> inUse = new HashSet<>();
        for (Path run : runs) {
          boolean over = run.equals(path) || !isAlive(run);
          if (over) {
            ended.add(run);
          }
          if (Files.exists(run.resolve(HELD))) {
            (over ? released : inUse)
                .addAll(List.of(Files.readString(run.resolve(HELD)).split("\0", -1)));
          }
        }
        for (String placeholder : released) {
          if (!placeholder.isEmpty() && !inUse.contains(placeholder)) {
            Placeholder.release(Path.of(placeholder));
          }
        }
        for (Path run : ended) {
          delete(run);
        }
      }
    }
  }

  private FileChannel lock() throws IOException {
    var channel =
        FileChannel.open(
            all.resolveSibling("runs.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    channel.lock();
    return channel;
  }

  private static boolean isAlive(Path run) {
    String name = String.valueOf(run.getFileName());
    try {
      return ProcessHandle.of(Long.parseLong(name.split("-", -1)[0])).isPresent();
    } catch (NumberFormatException e) {
      return false;
    }
  }

  private static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          delete(entry);
        }
      }
    }
    Files.deleteIfExists(path);
  }
}
