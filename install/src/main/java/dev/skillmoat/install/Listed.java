package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One skill's folder, as it is now.
 *
 * @param entry null if the lock file does not know it
 * @param decision null if there is no folder
 */
public record Listed(
    String name,
    String path,
    @Nullable LockEntry entry,
    Drift drift,
    @Nullable Decision decision,
    boolean isGlobal,
    boolean yanked) {

  /** How a folder compares with the lock file. */
  public enum Drift {
    NONE,
    /** It holds another version that was installed, as after a pull. */
    STALE,
    EDITED,
    MISSING,
    /** It is not in the lock file. */
    UNLOCKED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static List<Listed> all(Workspace work) {
    Map<Path, Optional<LockEntry>> folders = new HashMap<>();
    for (Path skills : work.scope.allFolders()) {
      skillsIn(skills).forEach(folder -> folders.put(folder, Optional.empty()));
    }
    for (LockEntry entry : work.lock.entries()) {
      work.folders(entry.name(), entry.agents()).forEach(f -> folders.put(f, Optional.of(entry)));
    }
    return folders.entrySet().parallelStream()
        .map(each -> of(work, Occupant.of(each.getKey()), each.getValue()))
        .sorted(Comparator.comparing(Listed::name).thenComparing(Listed::path))
        .toList();
  }

  private static Listed of(Workspace work, Occupant occupant, Optional<LockEntry> entry) {
    Skill skill = occupant.skill();
    return new Listed(
        String.valueOf(occupant.folder().getFileName()),
        work.scope.shown(occupant.folder()),
        entry.orElse(null),
        drift(work, occupant, entry),
        skill == null ? null : work.gate.decide(skill, occupant.folder()),
        work.scope.isGlobal(),
        entry.filter(work.notes::isYanked).isPresent());
  }

  private static Drift drift(Workspace work, Occupant occupant, Optional<LockEntry> entry) {
    if (entry.isEmpty()) {
      return Drift.UNLOCKED;
    } else if (!occupant.exists()) {
      return Drift.MISSING;
    } else if (occupant.intact(entry.get().digest()).isPresent()) {
      return Drift.NONE;
    }
    return work.isUnedited(occupant, entry) ? Drift.STALE : Drift.EDITED;
  }

  private static List<Path> skillsIn(Path skills) {
    List<Path> found = new ArrayList<>();
    if (Files.isDirectory(skills)) {
      try (DirectoryStream<Path> folders = Files.newDirectoryStream(skills)) {
        folders.forEach(found::add);
      } catch (IOException e) {
        throw SkillmoatException.cannot("read " + skills, e);
      }
    }
    found.removeIf(folder ->
        !Files.exists(folder.resolve("SKILL.md")) && !Files.exists(folder.resolve("skill.md")));
    return found;
  }
}
