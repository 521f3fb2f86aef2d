package dev.skillmoat.scan.policy;

import java.nio.file.Path;

/** Where skills lie, however their paths were typed. */
public final class Places {
  private Places() {}

  /** The absolute form of a report's path. */
  public static Path absolute(Path workingFolder, String path) {
    // A folder in an archive can have a name that no file system takes.
    return workingFolder.toAbsolutePath().resolve(path.replace("\0", "%00")).normalize();
  }
}
