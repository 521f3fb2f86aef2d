package dev.skillmoat.sandbox;

import java.nio.file.Path;
import java.util.Optional;

/** Which folders are too much to hand to a script. */
final class WritableFolders {
  private WritableFolders() {}

  /** Why a folder is not made writable just because the caller stands in it. */
  static Optional<String> objection(Path folder, Caller caller) {
    if (RealPaths.holdsAny(folder, caller.homes())) {
      return Optional.of("it is or contains your home folder");
    }
    if (overlapsOwnFolders(folder, caller)) {
      return Optional.of("it overlaps Skillmoat's own folders");
    }
    boolean system =
        RealPaths.holdsAny(folder, SystemFiles.PROGRAMS)
            || RealPaths.isUnder(folder, SystemFiles.STATE)
            || (RealPaths.isUnder(folder, SystemFiles.PROGRAMS)
                && !RealPaths.isUnder(folder, SystemFiles.SOURCES));
    return system && !RealPaths.isUnder(folder, caller.homes())
        ? Optional.of("it is a system folder")
        : Optional.empty();
  }

  /** A script that could write to these could approve itself. */
  static boolean overlapsOwnFolders(Path path, Caller caller) {
    return RealPaths.holdsAny(path, caller.ownFolders())
        || RealPaths.isUnder(path, caller.ownFolders());
  }
}
