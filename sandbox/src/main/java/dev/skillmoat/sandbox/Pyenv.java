package dev.skillmoat.sandbox;

import dev.skillmoat.base.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The Python that pyenv would choose for the caller. Its shims would start a dozen programs to find
 * that out, and would look in the skill's folder and not the caller's.
 */
final class Pyenv {
  private static final int LONGEST_FILE = 4096;

  private Pyenv() {}

  /**
   * The {@code bin} folder behind an entry of {@code $PATH}, if it is shims for one plain version.
   */
  static Optional<Path> behind(Path entry, Caller caller) throws IOException {
    if (!entry.endsWith("shims") || !Files.exists(entry.resolve("python"))) {
      return Optional.empty();
    }
    String version = caller.environment().getOrDefault("PYENV_VERSION", "");
    for (Path folder = caller.folder(); folder != null; folder = folder.getParent()) {
      version = version.isEmpty() ? read(folder.resolve(".python-version")) : version;
    }
    version = version.isEmpty() ? read(entry.resolveSibling("version")) : version;
    String[] installed = entry.resolveSibling("versions").toFile().list();
    for (String name : installed == null ? new String[0] : installed) {
      if (name.equals(version)) {
        return Optional.of(entry.resolveSibling("versions").resolve(name).resolve("bin"));
      }
    }
    return Optional.empty();
  }

  private static String read(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.isReadable(file) && Files.size(file) < LONGEST_FILE
        ? Text.decode(Files.readAllBytes(file)).strip()
        : "";
  }
}
