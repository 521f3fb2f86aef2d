package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/**
 * An empty folder that stands where a script must not make something, since only what exists can be
 * mounted read-only. It is known by its date, which changes if anyone puts something in it.
 */
final class Placeholder {
  private static final long DATE = 86_400_000;

  private Placeholder() {}

  /** Makes one if nothing is there, and tells whether one is there now. */
  static boolean hold(Path path) throws IOException {
    Path parent = requireNonNull(path.getParent());
    if (!Files.exists(path, NOFOLLOW_LINKS) && Files.isWritable(parent)) {
      Files.setLastModifiedTime(Files.createDirectory(path), FileTime.fromMillis(DATE));
    }
    return isOne(path);
  }

  static void release(Path path) throws IOException {
    if (isOne(path)) {
      // This form answers false, and does not throw, if the folder is in use after all.
      boolean _ = path.toFile().delete();
    }
  }

  static boolean isOne(Path path) throws IOException {
    return Files.isDirectory(path, NOFOLLOW_LINKS)
        && Files.getLastModifiedTime(path).toMillis() == DATE;
  }
}
