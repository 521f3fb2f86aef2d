package dev.skillmoat.gate.guard;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.keys.Digests;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Copies of skills, by digest: of what was approved, to show changes by, and of what waits. */
final class Copies {
  private static final long WAITING_MILLIS = 30L * 24 * 60 * 60 * 1000;

  private final UserDirs dirs;
  private final Path approved;
  private final Path waiting;

  Copies(UserDirs dirs) {
    this.dirs = dirs;
    this.approved = dirs.data().resolve("approved");
    this.waiting = dirs.data().resolve("waiting");
  }

  void keepApproved(Skill skill) {
    keep(skill, approved.resolve(Digests.hex(skill.digest())).resolve("files"));
  }

  /** Keeps what was refused on its way in, and gives the path by which to approve it. */
  Path keepWaiting(Skill skill) {
    long oldest = System.currentTimeMillis() - WAITING_MILLIS;
    forget(waiting, copy -> copy.toFile().lastModified() < oldest);
    Path copy = waiting.resolve(Digests.hex(skill.digest())).resolve("files");
    keep(skill, copy);
    return copy;
  }

  /** The bytes of a digest, from here or from the cache of {@code install}. */
  Optional<Skill> approved(String digest, Path like) {
    Path own = approved.resolve(Digests.hex(digest)).resolve("files");
    for (Path folder : List.of(own, Verifier.cachedFolder(dirs, digest))) {
      Path copy = Files.isDirectory(like) ? folder : folder.resolve(like.getFileName());
      if (Files.exists(copy)) {
        Skill skill = Skill.read(copy);
        if (skill.digest().equals(digest)) {
          return Optional.of(skill);
        }
      }
    }
    return Optional.empty();
  }

  /** Drops the copies that no pin names any longer. */
  void forgetUnpinned(TrustStore store) {
    forget(approved, copy -> store.pin("sha256:" + copy.getFileName()).isEmpty());
  }

  private static void keep(Skill skill, Path copy) {
    Path cell = copy.resolveSibling("");
    if (Files.exists(cell)) {
      return;
    }
    try {
      // A temporary folder is the user's alone, and a skill may hold their secrets.
      Path draft = Files.createTempDirectory(Files.createDirectories(cell.resolveSibling("")), ".");
      try {
        skill.writeTo(draft.resolve(copy.getFileName()));
        Files.move(draft, cell, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Trees.delete(draft);
      }
    } catch (IOException e) {
      if (!Files.exists(cell)) {
        throw SkillmoatException.cannot("keep a copy in " + cell, e);
      }
    }
  }

  private static void forget(Path folder, Predicate<Path> which) {
    if (!Files.isDirectory(folder)) {
      return;
    }
    try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, "[!.]*")) {
      for (Path copy : copies) {
        if (which.test(copy)) {
          Trees.delete(copy);
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + folder, e);
    }
  }
}
