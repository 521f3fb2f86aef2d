package dev.skillmoat.gate.guard.lookup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Claude Code's skills, command files and plugins. */
public final class ClaudeSkills {
  private static final String SKILLS = "skills";

  private final ClaudeFolders folders;
  private final ClaudePlugins plugins;

  public ClaudeSkills(Session session) {
    folders = new ClaudeFolders(session);
    plugins = new ClaudePlugins(session, folders);
  }

  /**
   * All that a name may mean.
   *
   * @param source where the agent says that a typed command comes from, or the empty string
   */
  public List<Loadable> named(String name, String source) {
    if (source.equals("plugin")) {
      return plugins.named(name);
    }
    List<List<Path>> levels =
        switch (source) {
          case "projectSettings" -> List.of(folders.project());
          case "userSettings" -> List.of(List.of(folders.personal()));
          default ->
              List.of(List.of(folders.managed()), List.of(folders.personal()), folders.project());
        };
    List<Loadable> found = new ArrayList<>();
    for (List<Path> level : levels) {
      int before = found.size();
      for (Path claude : level) {
        found.addAll(Folders.skillIn(claude.resolve(SKILLS), name));
      }
      if (settles(found.subList(before, found.size()))) {
        return found;
      }
    }
    List<Path> added = folders.added();
    for (Path claude : added) {
      found.addAll(Folders.skillIn(claude.resolve(SKILLS), name));
      addCommands(found, claude, name);
    }
    for (List<Path> level : levels) {
      int before = found.size();
      for (Path claude : level) {
        addCommands(found, claude, name);
      }
      if (found.size() > before) {
        return found;
      }
    }
    found.addAll(plugins.named(name));
    addOthers(found, added, name);
    return found;
  }

  List<Loadable> all() {
    List<Loadable> all = new ArrayList<>();
    for (Path claude : folders.standard()) {
      all.addAll(skillsOf(claude));
      all.addAll(Folders.commandsIn(claude.resolve("commands")));
    }
    all.addAll(plugins.all());
    return all;
  }

  // A folder of the very name beats all else, unless it is held back and so lets the next through.
  private static boolean settles(List<Loadable> skills) {
    for (Loadable skill : skills) {
      if (!Header.of(skill.path()).isConditional()) {
        return true;
      }
    }
    return false;
  }

  private static void addCommands(List<Loadable> found, Path claude, String name) {
    for (Loadable command : Folders.commandsIn(claude.resolve("commands"))) {
      if (command.name().equals(name)) {
        found.add(command);
      }
    }
  }

  /** Skills that are nested or synced, and those that declare the name in their frontmatter. */
  private void addOthers(List<Loadable> found, List<Path> added, String name) {
    int colon = name.lastIndexOf(':');
    if (colon > 0 && colon < name.length() - 1) {
      Path qualified = folders.start().resolve(name.substring(0, colon)).normalize();
      found.addAll(Folders.skillIn(qualified.resolve(".claude/skills"), name.substring(colon + 1)));
    }
    Set<Path> everywhere = new LinkedHashSet<>(folders.standard());
    everywhere.addAll(added);
    everywhere.addAll(folders.nested());
    for (Path claude : everywhere) {
      for (Loadable skill : skillsOf(claude)) {
        if (skill.name().equals(name) || Header.of(skill.path()).names(name)) {
          found.add(skill);
        }
      }
    }
  }

  private static List<Loadable> skillsOf(Path claude) {
    List<Loadable> skills = Folders.skillsIn(claude.resolve(SKILLS));
    skills.addAll(Folders.skillsIn(claude.resolve("skills/synced")));
    return skills;
  }
}
