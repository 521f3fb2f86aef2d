package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The interpreters that the caller's {@code $PATH} finds outside the system's folders, as pyenv,
 * nvm, conda and virtual environments put them. Only their programs and libraries are shown, since
 * the same folders also hold settings with tokens.
 */
final class Interpreters {
  private static final List<String> NAMES =
      List.of("python3", "python", "node", "ruby", "perl", "bash", "deno", "bun", "php");

  /** One of these beside {@code bin} makes a folder an installation. */
  private static final List<String> SIGNS = List.of("pyvenv.cfg", "include", "conda-meta", "lib");

  private static final List<String> INSTALLATION =
      List.of("bin", "lib", "lib64", "libexec", "share", "ssl", "pyvenv.cfg");

  private static final List<String> VERSION_MANAGER =
      List.of("shims", "bin", "libexec", "versions", "version", "plugins", "pyenv.d", "rbenv.d");

  private static final int MOST_LINKS = 40;

  private final Caller caller;
  private final List<Path> homes;
  private final List<Path> searchPath = new ArrayList<>();
  private final Set<Path> files = new LinkedHashSet<>();
  private final Set<Path> foundIn = new LinkedHashSet<>();

  /** Looks for the usual interpreters, and for the program that the command names. */
  Interpreters(Caller caller, String program) throws IOException {
    this.caller = caller;
    this.homes = caller.homes();
    for (Path entry : caller.searchPath()) {
      searchPath.add(Pyenv.behind(entry, caller).orElse(entry));
    }
    for (String name : NAMES) {
      find(name);
    }
    if (!program.contains("/")) {
      find(program);
    } else if (program.startsWith("/") && Caller.isProgram(Path.of(program))) {
      follow(Path.of(program).normalize());
    }
  }

  /** What to show read-only. A link among them is shown as a link. */
  List<Path> files() {
    return List.copyOf(files);
  }

  /** The entries of the caller's {@code $PATH} that can be seen inside, then the system's. */
  String searchPath(List<Path> granted) {
    Set<String> entries = new LinkedHashSet<>();
    for (Path entry : searchPath) {
      if (foundIn.contains(entry)
          || RealPaths.isUnder(entry, SystemFiles.PROGRAMS)
          || RealPaths.isUnder(entry, granted)) {
        entries.add(entry.toString());
      }
    }
    entries.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
    return String.join(":", entries);
  }

  private void find(String name) throws IOException {
    for (Path entry : searchPath) {
      // Other managers' shims need the user's settings, so the next interpreter serves instead.
      boolean usable = !entry.endsWith("shims") || Files.exists(entry.resolveSibling("versions"));
      if (usable && Caller.isProgram(entry.resolve(name))) {
        foundIn.add(entry);
        follow(entry.resolve(name));
        return;
      }
    }
  }

  private void follow(Path program) throws IOException {
    Path step = program;
    for (int i = 0; i < MOST_LINKS && Files.isSymbolicLink(step); i++) {
      show(step);
      step = step.resolveSibling(Files.readSymbolicLink(step)).normalize();
    }
    show(step);
    show(program.toRealPath());
  }

  private void show(Path program) {
    if (RealPaths.isUnder(program, SystemFiles.PROGRAMS)
        && !RealPaths.isUnder(program, SystemFiles.SOURCES)
        && !RealPaths.isUnder(program, homes)) {
      return;
    }
    Path folder = requireNonNull(program.getParent());
    List<Path> parts = List.of();
    if (!isPersonal(folder.resolve(".."))) {
      if (folder.endsWith("shims")) {
        parts = siblings(folder, VERSION_MANAGER);
      } else if (folder.endsWith("bin") && !siblings(folder, SIGNS).isEmpty()) {
        parts = siblings(folder, INSTALLATION);
      }
    }
    files.addAll(parts.isEmpty() ? List.of(program) : parts);
  }

  // Home and ~/.local have a bin and a lib too, with the user's own things around them.
  private boolean isPersonal(Path prefix) {
    Path real = RealPaths.of(prefix);
    return RealPaths.holdsAny(real, homes)
        || RealPaths.holdsAny(real, caller.ownFolders())
        || real.endsWith(".local")
        || real.equals(caller.folder());
  }

  private static List<Path> siblings(Path folder, List<String> names) {
    List<Path> present = new ArrayList<>();
    for (String name : names) {
      if (Files.exists(folder.resolveSibling(name), NOFOLLOW_LINKS)) {
        present.add(folder.resolveSibling(name));
      }
    }
    return present;
  }
}
