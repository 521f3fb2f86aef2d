package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What a target holds, found without reading its skills.
 *
 * @param entries in order of path; none if there is no skill
 * @param excluded the files and folders that the user's globs left out
 * @param looseFiles how many files belong to no entry
 */
public record Discovery(List<Entry> entries, List<String> excluded, int looseFiles) {

  /** What an entry is. */
  public enum Kind {
    /**
     * A folder with a {@code SKILL.md}, skills nested in it included; or one that is unreadable.
     */
    SKILL,
    /** A single file, which the entry's path names. */
    FILE,
    /** A plugin's folder, less the skills in it. */
    PLUGIN,
    /** The hooks, commands, servers and settings in a folder that is no plugin. */
    AGENT_FILES
  }

  /**
   * One thing to scan.
   *
   * @param path as the user typed it, and {@code a.zip!/notes} inside an archive
   * @param relativePath from the top of the target; empty for the top itself
   * @param size about how many bytes loading it takes
   */
  public record Entry(
      String path, String relativePath, Kind kind, long size, Supplier<Skill> reader) {
    /** Reads it now, and keeps nothing. What cannot be read is a problem of the skill. */
    public Skill load() {
      return reader.get();
    }
  }

  public Discovery {
    entries = List.copyOf(entries);
    excluded = List.copyOf(excluded);
  }

  /** Searches a folder, a tree, a single file or an archive. */
  public static Discovery of(Path target, String asTyped, List<String> excludeGlobs) {
    return Targets.path(target, asTyped, new Excludes(excludeGlobs), new HashSet<>());
  }

  /** Searches an archive, or takes the bytes for a {@code SKILL.md}. */
  public static Discovery ofBytes(
      String shown, byte[] bytes, long maxExpandedBytes, List<String> excludeGlobs) {
    return Targets.bytes(shown, bytes, maxExpandedBytes, new Excludes(excludeGlobs));
  }

  /** Searches files that are in memory, such as a git tree's. */
  public static Discovery ofFiles(
      String shown, Collection<SkillFile> files, List<String> excludeGlobs) {
    List<Problem> problems = new ArrayList<>();
    Item top = MemoryItem.folder(Names.last(shown), files, problems);
    return new Search(Origin.folder(shown, problems), new Excludes(excludeGlobs), new HashSet<>())
        .through(top);
  }

  /**
   * Finds what any agent would load in this project: from its folders, those above it in its
   * repository, and the user's. A skill that several agents share by links is found once.
   */
  public static Discovery installed(Path home, Path project, List<String> excludeGlobs) {
    Path here = project.toAbsolutePath().normalize();
    Set<Path> folders = new LinkedHashSet<>();
    for (Path top : upToRepository(here)) {
      for (Agent agent : Agent.values()) {
        folders.addAll(agent.projectFolders(top));
      }
    }
    for (Agent agent : Agent.values()) {
      folders.addAll(agent.userFolders(home));
      folders.addAll(agent.pluginFolders(home));
    }
    var excludes = new Excludes(excludeGlobs);
    Set<Path> seen = new HashSet<>();
    List<Entry> entries = new ArrayList<>();
    List<String> excluded = new ArrayList<>();
    int looseFiles = 0;
    for (Path folder : folders) {
      if (Files.isDirectory(folder)) {
        Path shown = folder.startsWith(here) ? here.relativize(folder) : folder;
        Discovery found = Targets.path(folder, shown.toString(), excludes, seen);
        entries.addAll(found.entries);
        excluded.addAll(found.excluded);
        looseFiles += found.looseFiles;
      }
    }
    return new Discovery(entries, excluded, looseFiles);
  }

  /** The one skill that is in no other. */
  Skill only(String location) {
    Entry top = null;
    for (Entry entry : entries) {
      if (entry.kind == Kind.PLUGIN || entry.kind == Kind.AGENT_FILES) {
        continue;
      }
      if (top == null) {
        top = entry;
      } else if (!top.relativePath.isEmpty()
          && !entry.relativePath.startsWith(top.relativePath + "/")) {
        throw new SkillmoatException(
            location
                + " holds more than one skill: "
                + top.relativePath
                + ", "
                + entry.relativePath,
            "unpack it, and name one skill's folder");
      }
    }
    if (top == null) {
      throw new SkillmoatException("no skill found in " + location + ": it has no " + Names.ENTRY);
    }
    return top.load();
  }

  private static List<Path> upToRepository(Path project) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = project; folder != null; folder = folder.getParent()) {
      folders.add(folder);
      if (Files.exists(folder.resolve(".git"))) {
        return List.copyOf(folders);
      }
    }
    return List.of(project);
  }
}
