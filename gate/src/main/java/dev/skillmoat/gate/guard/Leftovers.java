package dev.skillmoat.gate.guard;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What Python and Claude Code write into a skill merely by using it, which is no change to it. */
public final class Leftovers {
  private static final String BYTECODE = "__pycache__";
  private static final int MARK_BYTES = 256;

  private Leftovers() {}

  /** Reads a skill to judge it. Bytecode would run unread, so it is deleted, not passed over. */
  static Skill readClean(Path path) {
    Skill skill = Skill.read(path);
    Set<String> caches = new TreeSet<>();
    for (SkillFile file : skill.files()) {
      int at = ("/" + file.path() + "/").indexOf("/" + BYTECODE + "/");
      if (at >= 0) {
        caches.add(file.path().substring(0, at + BYTECODE.length()));
      }
    }
    // What git tracks is no leftover. It stays, and counts as a change.
    caches.removeIf(cache -> GitIndex.mayTrack(path.resolve(cache)));
    if (caches.isEmpty() && skill.problems().isEmpty()) {
      return withoutMarks(skill, path);
    }
    // Another thread may be cleaning the same folder under another path, and have caused the
    // problem.
    synchronized (Leftovers.class) {
      for (String cache : caches) {
        Trees.delete(path.resolve(cache));
      }
      return withoutMarks(Skill.read(path), path);
    }
  }

  /** A plugin in Claude Code's cache, less the notes of which processes use it. */
  public static Skill withoutMarks(Skill skill, Path folder) {
    return isCachedPlugin(folder) ? without(skill, Leftovers::isMark) : skill;
  }

  /** For a copy that is made of the skill: what is left out of that needs no approval. */
  public static Skill withoutBytecode(Skill skill) {
    return without(skill, file -> ("/" + file.path()).contains("/" + BYTECODE + "/"));
  }

  /** Whether the folder is {@code cache/MARKETPLACE/PLUGIN/VERSION} among an agent's plugins. */
  public static boolean isCachedPlugin(Path folder) {
    Path version = folder.toAbsolutePath().normalize();
    int cache = version.getNameCount() - 4;
    return cache > 0
        && version.getName(cache).toString().equals("cache")
        && Files.exists(version.resolve("../../../../installed_plugins.json").normalize());
  }

  // A skill with a problem stays whole, since one that is made anew would not have it.
  private static Skill without(Skill skill, Predicate<SkillFile> leftover) {
    List<SkillFile> files = new ArrayList<>(skill.files());
    if (!skill.problems().isEmpty() || !files.removeIf(leftover)) {
      return skill;
    }
    files.addAll(skill.uncovered());
    return Skill.of(skill.location(), files);
  }

  private static boolean isMark(SkillFile file) {
    String name = file.name();
    boolean byProcess =
        file.path().equals(".in_use/" + name) && name.chars().allMatch(Character::isDigit);
    return (byProcess || file.path().equals(".orphaned_at"))
        && !file.isLink()
        && file.bytes().length <= MARK_BYTES;
  }
}
