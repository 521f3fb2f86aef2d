package dev.skillmoat.scan.policy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;

/** Where skills lie, however their paths were typed. */
public final class Places {
  private Places() {}

  /** The absolute form of a report's path. */
  public static Path absolute(Path workingFolder, String path) {
    // A folder in an archive can have a name that no file system takes.
    String valid = new String(path.replace("\0", "%00").getBytes(UTF_8), UTF_8);
    return workingFolder.toAbsolutePath().resolve(valid).normalize();
  }
}
