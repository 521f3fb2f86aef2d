package dev.skillmoat.gate.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Moves and deletes whole folders, following no link. */
public final class Trees {
  private Trees() {}

  public static void delete(Path top) {
    try {
      if (Files.isDirectory(top, NOFOLLOW_LINKS)) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(top)) {
          for (Path child : children) {
            delete(child);
          }
        }
      }
      Files.deleteIfExists(top);
    } catch (NoSuchFileException _) {
      // Another hook was quicker.
    } catch (IOException e) {
      throw SkillmoatException.cannot("delete " + top, e);
    }
  }

  /** Moves to a path that must be free. */
  static void move(Path from, Path to) throws IOException {
    if (Files.exists(to, NOFOLLOW_LINKS)) {
      throw new IOException("something else is there now");
    }
    Files.createDirectories(to.resolveSibling(""));
    try {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException otherDisk) {
      // Java cannot move a folder between file systems.
      Process mv =
          new ProcessBuilder("mv", "--", from.toString(), to.toString())
              .redirectErrorStream(true)
              .start();
      String complaint = new String(mv.getInputStream().readAllBytes(), UTF_8).strip();
      if (mv.onExit().join().exitValue() != 0) {
        throw new IOException(complaint, otherDisk);
      }
    }
  }
}
