package dev.skillmoat.trust.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Writes keys. A lost key cannot be made again, so no file is ever replaced. */
public final class KeyFile {
  private KeyFile() {}

  /** Makes a file that only its owner can read, from its first byte. */
  public static void createPrivate(Path file, String text) {
    create(file, text, "rw-------");
  }

  public static void createPublic(Path file, String text) {
    create(file, text, "rw-r--r--");
  }

  /** Refuses a name that is taken, by a dangling link too. */
  public static void requireAbsent(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw taken(file);
    }
  }

  private static void create(Path file, String text, String permissions) {
    FileAttribute<?>[] attributes =
        file.getFileSystem().supportedFileAttributeViews().contains("posix")
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
            }
            : new FileAttribute<?>[0];
    var options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try (var channel = FileChannel.open(file, options, attributes)) {
      for (ByteBuffer rest = UTF_8.encode(text); rest.hasRemaining(); ) {
        channel.write(rest);
      }
      channel.force(true);
    } catch (FileAlreadyExistsException e) {
      throw taken(file);
    } catch (IOException e) {
      throw SkillmoatException.cannot("write " + file, e);
    }
  }

  private static SkillmoatException taken(Path file) {
    return new SkillmoatException(
        file + " already exists", "a key is never overwritten: choose another name");
  }
}
