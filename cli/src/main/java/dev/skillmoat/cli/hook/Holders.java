package dev.skillmoat.cli.hook;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Discovery;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the skill or plugin that holds a file, without walking the repository. */
final class Holders {
  private final Path top;
  private final Map<String, Boolean> isHolder = new HashMap<>();

  Holders(Path top) {
    this.top = top.toAbsolutePath().normalize();
  }

  /** The outermost for each file, since a nested skill is also part of its parent. */
  SortedSet<String> of(List<String> files) {
    SortedSet<String> holders = new TreeSet<>();
    for (String file : files) {
      Path path = top.relativize(top.resolve(file).normalize());
      if (path.startsWith("..")) {
        throw new SkillmoatException(file + " is outside the repository");
      }
      // With ./ before it, a path is neither an option nor OWNER/REPO on GitHub.
      for (int depth = 0; depth <= path.getNameCount(); depth++) {
        String folder = depth == 0 ? "." : "./" + path.subpath(0, depth);
        if (isHolder.computeIfAbsent(folder, this::isSkillOrPlugin)) {
          holders.add(folder);
          break;
        }
      }
    }
    return holders;
  }

  // With all that it holds left out, the search looks at this one folder.
  private boolean isSkillOrPlugin(String folder) {
    Path path = top.resolve(folder);
    return Files.isDirectory(path)
        && Discovery.of(path, folder, List.of("*")).entries().stream()
            .anyMatch(entry -> entry.kind() != Discovery.Kind.AGENT_FILES);
  }
}
