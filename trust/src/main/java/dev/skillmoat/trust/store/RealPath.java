package dev.skillmoat.trust.store;

import java.io.IOException;
import java.nio.file.Path;

/** The one name by which the store knows a folder. */
public final class RealPath {
  private RealPath() {}

  /** Absolute, with links followed as far as the path exists. */
  public static Path of(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException notThere) {
      return ofLink(absolute);
    }
  }

  /** As {@link #of}, but a link at the end is not followed. */
  public static Path ofLink(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    return parent == null
        ? absolute
        : of(parent).resolve(String.valueOf(absolute.getFileName())).normalize();
  }
}
