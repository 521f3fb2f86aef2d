package dev.skillmoat.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Paths without links, so that one can be said to contain another. */
final class RealPaths {
  private RealPaths() {}

  /** Resolves as much of the path as exists. */
  static Path of(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : of(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  static List<Path> of(List<Path> paths) {
    List<Path> real = new ArrayList<>();
    for (Path path : paths) {
      real.add(of(path));
    }
    return real;
  }

  /** Whether the path is one of the folders, or is inside one. */
  static boolean isUnder(Path path, Collection<Path> folders) {
    for (Path folder : folders) {
      if (path.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the folder is one of the paths, or has one inside. */
  static boolean holdsAny(Path folder, Collection<Path> paths) {
    for (Path path : paths) {
      if (path.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }
}
