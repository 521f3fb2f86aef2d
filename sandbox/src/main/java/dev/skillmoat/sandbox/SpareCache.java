package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Where runs keep their folders when the user's cache cannot be written. Its name is fixed, since
 * runs must know of each other's placeholders. So another user could have made it first.
 */
record SpareCache(Path path) {
  static final SpareCache OF_USER =
      new SpareCache(
          Path.of(
              System.getProperty("java.io.tmpdir"),
              "skillmoat-" + System.getProperty("user.name")));

  /** Whether this cache can be neither written nor made. */
  static boolean isNeededFor(Path cache) {
    Path existing = cache.toAbsolutePath();
    while (!Files.exists(existing, NOFOLLOW_LINKS)) {
      existing = existing.resolveSibling("");
    }
    return !Files.isDirectory(existing) || !Files.isWritable(existing);
  }

  /** Makes it, or checks that it is this user's alone. */
  Path claim() throws IOException {
    var ownerOnly = PosixFilePermissions.fromString("rwx------");
    try {
      return Files.createDirectory(path, PosixFilePermissions.asFileAttribute(ownerOnly));
    } catch (FileAlreadyExistsException e) {
      var found = Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
      if (found.isDirectory() && found.permissions().equals(ownerOnly) && isOwn(found)) {
        return path;
      }
      throw new SkillmoatException(
          "the cache folder cannot be written, and "
              + path
              + " is not yours alone, so nothing was run",
          "remove it, or set XDG_CACHE_HOME to a folder that you can write");
    }
  }

  // A user in a container may have no name, but owns what they make.
  private boolean isOwn(PosixFileAttributes found) throws IOException {
    Path made = Files.createTempFile(path.resolveSibling(""), "skillmoat", "");
    try {
      return Files.getOwner(made).equals(found.owner());
    } finally {
      Files.delete(made);
    }
  }
}
