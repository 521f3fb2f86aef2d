package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.trust.store.RealPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists folders as agents do: through links, and taking what cannot be read for absent. */
final class Folders {
  static final String ENTRY = "SKILL.md";

  private static final int COMMAND_DEPTH = 8;
  private static final int SEARCHED_NAMES = 100_000;
  private static final int LINKS_OF_A_LEAF = 2;

  private Folders() {}

  static List<Path> children(Path folder) {
    List<Path> children = new ArrayList<>();
    String[] names = folder.toFile().list();
    if (names != null) {
      Arrays.sort(names);
      for (String name : names) {
        children.add(folder.resolve(name));
      }
    }
    return children;
  }

  static boolean isSkill(Path folder) {
    return Files.exists(folder.resolve(ENTRY)) || Files.exists(folder.resolve("skill.md"));
  }

  /** The skills that stand directly in a folder. */
  static List<Loadable> skillsIn(Path folder) {
    List<Loadable> skills = new ArrayList<>();
    for (Path child : children(folder)) {
      if (isSkill(child)) {
        skills.add(Loadable.at(child));
      }
    }
    return skills;
  }

  /** The skill of a name in a folder. A name never leads out of it. */
  static List<Loadable> skillIn(Path folder, String name) {
    boolean oneName = name.indexOf('/') < 0 && !name.equals(".") && !name.equals("..");
    return oneName && Files.isRegularFile(folder.resolve(name).resolve(ENTRY))
        ? List.of(Loadable.at(folder.resolve(name)))
        : List.of();
  }

  /** The command files under a folder, where {@code git/sync.md} is called {@code git:sync}. */
  static List<Loadable> commandsIn(Path folder) {
    List<Loadable> commands = new ArrayList<>();
    addCommands(folder, "", new HashSet<>(), commands);
    return commands;
  }

  /** The folders of this name under a project, nearest first, as far as a bounded search goes. */
  static List<Path> below(Path project, String name) {
    List<Path> found = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(project));
    // Where a file system counts a folder's folders in its links, most need not be listed.
    boolean linksCountFolders = links(project) > LINKS_OF_A_LEAF;
    for (int seen = 0; seen < SEARCHED_NAMES && !folders.isEmpty(); ) {
      Path folder = folders.remove();
      if (folder.resolve(name).toFile().exists()) {
        found.add(folder.resolve(name));
      }
      if (linksCountFolders && links(folder) == LINKS_OF_A_LEAF) {
        continue;
      }
      for (Path child : children(folder)) {
        seen++;
        if (child.toFile().isDirectory()
            && !child.endsWith(name)
            && !child.endsWith(".git")
            && !child.endsWith("node_modules")
            && !Files.isSymbolicLink(child)) {
          folders.add(child);
        }
      }
    }
    return found;
  }

  /** One of an agent's JSON files. What the agent cannot read brings it no skill either. */
  static Node json(Path file) {
    try {
      if (Files.isRegularFile(file)) {
        return Json.parseLenient(Text.decode(Files.readAllBytes(file)), file.toString());
      }
    } catch (IOException | SkillmoatException _) {
      // As if it were not there.
    }
    return Node.scalar(null, "", new Node.Place(file.toString(), 1, 0));
  }

  private static int links(Path folder) {
    try {
      return (Integer) Files.getAttribute(folder, "unix:nlink");
    } catch (IOException gone) {
      return 0;
    }
  }

  private static void addCommands(
      Path folder, String prefix, Set<Path> above, List<Loadable> commands) {
    Path real = RealPath.of(folder);
    if (above.size() > COMMAND_DEPTH || !above.add(real)) {
      return;
    }
    for (Path child : children(folder)) {
      String name = prefix + child.getFileName();
      if (isSkill(child)) {
        commands.add(new Loadable(child, Loadable.Kind.SKILL, name));
      } else if (Files.isDirectory(child)) {
        addCommands(child, name + ":", above, commands);
      } else if (name.endsWith(".md") && Files.isRegularFile(child)) {
        commands.add(
            new Loadable(child, Loadable.Kind.COMMAND, name.substring(0, name.length() - 3)));
      }
    }
    above.remove(real);
  }
}
