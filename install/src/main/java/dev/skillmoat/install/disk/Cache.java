package dev.skillmoat.install.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Every skill that was installed, in a folder named for its digest. It is hashed on each read. */
public final class Cache {
  private static final long ABANDONED_MILLIS = 24 * 60 * 60 * 1000;

  private final UserDirs dirs;
  private final Map<String, Occupant> seen = new ConcurrentHashMap<>();
  private boolean swept;

  public Cache(UserDirs dirs) {
    this.dirs = dirs;
  }

  /** Empty if the skill is not there, or is no longer what its digest says. */
  public Optional<Skill> get(String digest) {
    return occupant(digest).intact(digest);
  }

  /** Keeps a skill. Signatures are outside the digest, and the newest stand. */
  public void put(Skill skill) {
    Occupant present = occupant(skill.digest());
    boolean signed =
        present.intact(skill.digest()).filter(s -> !s.uncovered().isEmpty()).isPresent();
    if (present.isExactly(skill) || (signed && skill.uncovered().isEmpty())) {
      return;
    }
    Path folder = present.folder();
    try {
      Files.createDirectories(requireNonNull(folder.getParent()));
      Path work = Files.createTempDirectory(incoming(), "");
      try {
        skill.writeTo(work.resolve("new"));
        if (present.exists()) {
          Files.move(folder, work.resolve("old"), ATOMIC_MOVE);
        }
        Files.move(work.resolve("new"), folder, ATOMIC_MOVE);
      } finally {
        Staging.discard(work);
      }
    } catch (IOException e) {
      // Another install may have been at the same digest, and is then as good.
      if (!Files.isDirectory(folder) && !present.exists()) {
        throw SkillmoatException.cannot("write " + folder, e);
      }
    }
    seen.remove(skill.digest());
  }

  private Occupant occupant(String digest) {
    return seen.computeIfAbsent(digest, _ -> Occupant.of(Verifier.cachedFolder(dirs, digest)));
  }

  private Path incoming() throws IOException {
    Path incoming = Files.createDirectories(dirs.cache().resolve("incoming"));
    if (!swept) {
      swept = true;
      try (DirectoryStream<Path> left = Files.newDirectoryStream(incoming)) {
        for (Path work : left) {
          if (work.toFile().lastModified() < System.currentTimeMillis() - ABANDONED_MILLIS) {
            Staging.discard(work);
          }
        }
      }
    }
    return incoming;
  }
}
