package dev.skillmoat.base;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file so that a reader, or a crash, sees the old contents or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Makes missing folders. A file that exists keeps its permissions, and a link stays a link. */
  public static void write(Path file, byte[] contents) {
    try {
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        Files.write(file, contents); // A device or a pipe is written to, never replaced.
        return;
      }
      Path target = exists ? file.toRealPath() : file.toAbsolutePath();
      Files.createDirectories(requireNonNull(target.getParent()));
      Path draft = target.resolveSibling("." + target.getFileName() + "." + System.nanoTime());
      try {
        try (var channel =
            FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
          var view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
          if (exists && view != null) {
            view.setPermissions(Files.getPosixFilePermissions(target));
          }
          for (var rest = ByteBuffer.wrap(contents); rest.hasRemaining(); ) {
            channel.write(rest);
          }
          channel.force(true);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("write " + file, e);
    }
  }
}
