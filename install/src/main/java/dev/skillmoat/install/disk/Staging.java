package dev.skillmoat.install.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Folders that are written aside, to take their places together or not at all. Needs the turn. */
public final class Staging implements AutoCloseable {
  private static final String PREFIX = ".skillmoat-";

  private final Scope scope;
  private final Map<Path, Path> areas = new HashMap<>();
  private final Map<Path, Path> spares = new LinkedHashMap<>();

  /** Clears away what a killed install left. */
  public Staging(Scope scope) {
    this.scope = scope;
    close();
  }

  public void write(Skill skill, Path folder) {
    try {
      skill.writeTo(spareFor(folder));
    } catch (SkillmoatException e) {
      throw e.getCause() instanceof IOException cause ? cannotWrite(folder, cause) : e;
    }
  }

  public void delete(Path folder) {
    spareFor(folder);
  }

  /** Puts everything in place and runs the last step. If any of that fails, puts it all back. */
  public void commit(Runnable lastStep) {
    List<Path> done = new ArrayList<>();
    try {
      for (Path folder : spares.keySet()) {
        turnOver(folder);
        done.add(folder);
      }
      lastStep.run();
    } catch (RuntimeException e) {
      done.reversed().forEach(this::turnOver);
      throw e;
    }
  }

  @Override
  public void close() {
    for (Path skills : scope.allFolders()) {
      discard(beside(skills));
      discard(skills.resolve(PREFIX + "staging"));
    }
  }

  /** Deletes a tree as far as it can, following no link. */
  static void discard(Path path) {
    try {
      Trees.delete(path);
    } catch (SkillmoatException _) {
      // No agent looks there, and the next install tries again.
    }
  }

  /** Its own inverse: whichever of the folder and its spare exist change places. */
  private void turnOver(Path folder) {
    Path spare = requireNonNull(spares.get(folder));
    try {
      if (!Files.exists(folder, NOFOLLOW_LINKS)) {
        Files.move(spare, folder, ATOMIC_MOVE);
      } else if (Files.exists(spare, NOFOLLOW_LINKS)) {
        Exchange.swap(spare, folder);
      } else {
        Files.move(folder, spare, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  private Path spareFor(Path folder) {
    Path area = areas.computeIfAbsent(requireNonNull(folder.getParent()), this::newArea);
    Path spare = area.resolve(requireNonNull(folder.getFileName()));
    spares.put(folder, spare);
    return spare;
  }

  private Path newArea(Path skills) {
    try {
      Files.createDirectories(skills);
      Path parent = requireNonNull(skills.getParent());
      // No folder can be moved across a mount point.
      boolean near =
          Files.getAttribute(skills, "unix:dev").equals(Files.getAttribute(parent, "unix:dev"))
              && Files.isWritable(parent);
      Path area =
          Files.createDirectories(near ? beside(skills) : skills.resolve(PREFIX + "staging"));
      return Files.createTempDirectory(area, "");
    } catch (IOException e) {
      throw cannotWrite(skills, e);
    }
  }

  private static Path beside(Path skills) {
    return skills.resolveSibling(PREFIX + skills.getFileName());
  }

  private SkillmoatException cannotWrite(Path folder, IOException cause) {
    return SkillmoatException.cannot("write " + scope.shown(folder), cause);
  }
}
