package dev.skillmoat.install.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets one process at a time change a scope, and leaves no file behind in it. */
public final class Turn {
  private Turn() {}

  /** Whether an install is at work here, or was killed at it. */
  public static boolean isTaken(Scope scope) {
    return Files.exists(scope.turnFile(), NOFOLLOW_LINKS);
  }

  /** Waits for the turn. A file lock belongs to the whole process, so threads need their own. */
  public static synchronized void take(Scope scope, Runnable work) {
    Path file = scope.turnFile();
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      while (true) {
        try (var held = open(file);
            var _ = held.lock();
            var named = open(file)) {
          // The last holder deleted the file that was waited for. Only the one of that name counts.
          if (isLockedByThisProcess(named)) {
            try {
              work.run();
              return;
            } finally {
              Files.deleteIfExists(file);
            }
          }
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("write " + file, e);
    }
  }

  private static FileChannel open(Path file) throws IOException {
    return FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
  }

  private static boolean isLockedByThisProcess(FileChannel file) throws IOException {
    try (var _ = file.tryLock()) {
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    }
  }
}
