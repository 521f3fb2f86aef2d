package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What an agent is told never to do, since only the user approves. */
final class OffLimits {
  /** Commands that give trust or switch the guard off, where {@code *} is any text. */
  static final List<String> COMMANDS =
      List.of(
          "skillmoat pin",
          "skillmoat trust",
          "skillmoat revoke",
          "skillmoat guard install",
          "skillmoat guard uninstall",
          "skillmoat guard restore",
          "skillmoat install*--yes",
          "skillmoat install*--approve",
          "skillmoat update*--yes",
          "skillmoat update*--approve",
          "skillmoat/trust.json");

  private OffLimits() {}

  /** The folders that hold trust, remembered verdicts and the hook's script. */
  static List<Path> folders(UserDirs dirs) {
    return Stream.of(dirs.config(), dirs.state(), dirs.data()).map(Path::toAbsolutePath).toList();
  }

  /** The trust store, if it is kept outside those. */
  static List<Path> files(UserDirs dirs, StoreFile store) {
    Path file = store.path().toAbsolutePath().normalize();
    return folders(dirs).stream().anyMatch(file::startsWith) ? List.of() : List.of(file);
  }
}
