package dev.skillmoat.trust.store;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Agent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Which folders count as the user's own work: never one that strangers' skills arrive in. */
final class OwnWork {
  private OwnWork() {}

  static boolean includes(TrustStore store, Path real) {
    for (String own : store.ownPaths()) {
      Path folder = Path.of(own);
      if (real.startsWith(folder) && !passesStrangers(folder.relativize(real))) {
        return !isInstalled(store, real);
      }
    }
    return false;
  }

  /** The real path of a folder, or of a command file, that may be marked. */
  static Path admit(TrustStore store, Path folder, UserDirs dirs) {
    Path real = RealPath.of(folder);
    if (!Files.isDirectory(real) && !isCommandFile(real)) {
      throw new SkillmoatException(folder + " is neither a folder nor a command's .md file");
    }
    if (isInstalled(store, real)) {
      throw new SkillmoatException(
          folder + " was installed from elsewhere, so it is not your own work",
          "approve your edits with 'skillmoat pin', or work on a copy");
    }
    if (RealPath.of(dirs.home()).startsWith(real)
        || (Files.isDirectory(real) && isAgents(folder, dirs))) {
      throw new SkillmoatException(
          folder + " is a folder that anyone's skills may arrive in",
          "name each of your own skills in it");
    }
    return real;
  }

  // Agents keep skills in hidden folders, and package managers bring their own.
  private static boolean passesStrangers(Path below) {
    for (Path name : below) {
      if (name.toString().startsWith(".") || name.toString().equals("node_modules")) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCommandFile(Path real) {
    String name = String.valueOf(real.getFileName());
    return Files.isRegularFile(real) && name.endsWith(".md") && !name.equalsIgnoreCase("SKILL.md");
  }

  private static boolean isAgents(Path folder, UserDirs dirs) {
    Path real = RealPath.of(folder);
    for (Agent agent : Agent.values()) {
      List<Path> personal = new ArrayList<>(agent.userFolders(dirs.home()));
      personal.addAll(agent.pluginFolders(dirs.home()));
      boolean inUse = Files.exists(personal.getFirst().resolveSibling(""));
      if (personal.stream().anyMatch(skills -> RealPath.of(skills).startsWith(real))
          || isInProject(agent, inUse, real)
          || isInProject(agent, inUse, RealPath.ofLink(folder))) {
        return true;
      }
    }
    return false;
  }

  /** Whether this is like {@code .claude}, {@code .claude/skills} or {@code .claude/commands}. */
  private static boolean isInProject(Agent agent, boolean inUse, Path folder) {
    for (Path skills : agent.projectFolders(Path.of(""))) {
      Path top = skills.getName(0);
      boolean hidden = top.toString().startsWith(".");
      // A plain "skills" is where most authors keep theirs, unless its agent is in use.
      if (((hidden || inUse) && folder.endsWith(top))
          || (hidden && folder.resolveSibling("").endsWith(top))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInstalled(TrustStore store, Path real) {
    for (Pin pin : store.pins().values()) {
      for (String installed : pin.installed()) {
        if (real.startsWith(installed)) {
          return true;
        }
      }
    }
    return false;
  }
}
