package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.sandbox.proxy.Upstream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a run was asked for.
 *
 * @param settings files and folders that decide what is trusted, if they are outside Skillmoat's
 *     own folders
 */
public record Caller(
    Path folder, Map<String, String> environment, List<Path> settings, Upstream upstream) {
  public Caller {
    folder = RealPaths.of(folder);
  }

  public Caller(Path folder, Map<String, String> environment) {
    this(folder, environment, List.of(), Upstream.NONE);
  }

  UserDirs dirs() {
    return UserDirs.from(environment);
  }

  /** The home that {@code $HOME} names, and the account's own. */
  List<Path> homes() {
    return List.of(
        RealPaths.of(dirs().home()), RealPaths.of(Path.of(System.getProperty("user.home"))));
  }

  List<Path> ownFolders() {
    UserDirs dirs = dirs();
    List<Path> own =
        new ArrayList<>(List.of(dirs.config(), dirs.cache(), dirs.data(), dirs.state()));
    Path spare = SpareCache.OF_USER.path();
    if (Files.isDirectory(spare, NOFOLLOW_LINKS) || SpareCache.isNeededFor(dirs.cache())) {
      own.add(spare);
    }
    return RealPaths.of(own);
  }

  /** The absolute entries of {@code $PATH}. A relative one would find a stranger's programs. */
  List<Path> searchPath() {
    List<Path> folders = new ArrayList<>();
    for (String entry : environment.getOrDefault("PATH", "/usr/bin:/bin").split(":", -1)) {
      if (entry.startsWith("/")) {
        folders.add(Path.of(entry).normalize());
      }
    }
    return folders;
  }

  /** A program that the sandbox is built from, so none that a project could have supplied. */
  Optional<Path> tool(String name) {
    boolean inProject = WritableFolders.objection(folder, this).isEmpty();
    for (Path entry : searchPath()) {
      Path program = entry.resolve(name);
      if (isProgram(program) && !(inProject && RealPaths.of(entry).startsWith(folder))) {
        return Optional.of(program);
      }
    }
    return Optional.empty();
  }

  static boolean isProgram(Path file) {
    return Files.isExecutable(file) && Files.isRegularFile(file);
  }
}
