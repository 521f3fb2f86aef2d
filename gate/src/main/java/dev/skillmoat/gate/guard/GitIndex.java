package dev.skillmoat.gate.guard;

import dev.skillmoat.trust.store.RealPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Asks git what it tracks: moving such files would change the user's next commit. */
final class GitIndex {
  private GitIndex() {}

  /** Whether a repository around the path tracks anything at it, or git cannot say. */
  static boolean mayTrack(Path path) {
    Path place = RealPath.ofLink(path);
    Path parent = place.resolveSibling("");
    Path top = parent;
    while (top != null && !hasIndex(top.resolve(".git"))) {
      top = top.getParent();
    }
    if (top == null) {
      return false;
    }
    // A repository's own configuration can name a program as its file monitor.
    var git =
        new ProcessBuilder(
                "git",
                "-c",
                "core.fsmonitor=",
                "--literal-pathspecs",
                "ls-files",
                "--",
                String.valueOf(place.getFileName()))
            .directory(parent.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    try {
      Process process = git.start();
      try (InputStream listed = process.getInputStream()) {
        return listed.read() >= 0 || process.onExit().join().exitValue() != 0;
      }
    } catch (IOException noGit) {
      return true;
    }
  }

  // In a worktree or a submodule, .git is a file that names the real folder.
  private static boolean hasIndex(Path git) {
    return Files.isRegularFile(git) || Files.exists(git.resolve("index"));
  }
}
