package dev.skillmoat.install.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.TrustStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * The skills that were installed, each in a folder named for its digest, and hashed on each read.
 * It only saves fetching, so one that cannot be written stops nothing. Safe to share between
 * threads.
 */
public final class Cache {
  private static final long DAY_MILLIS = 24 * 60 * 60 * 1000;
  private static final long UNUSED_DAYS = 90;

  private final UserDirs dirs;
  private final Path incoming;
  private final Map<String, Occupant> seen = new ConcurrentHashMap<>();

  public Cache(UserDirs dirs) {
    this.dirs = dirs;
    this.incoming = dirs.cache().resolve("incoming");
  }

  /** Empty if the skill is not there, or is no longer what its digest says. */
  public Optional<Skill> get(String digest) {
    return occupant(digest).intact(digest);
  }

  /** Keeps a skill, if it can. Signatures are outside the digest, and the newest stand. */
  public void put(Skill skill) {
    Occupant present = occupant(skill.digest());
    boolean signed =
        present.intact(skill.digest()).filter(s -> !s.uncovered().isEmpty()).isPresent();
    if (present.isExactly(skill) || (signed && skill.uncovered().isEmpty())) {
      touch(present.folder());
      return;
    }
    Path draft = incoming.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      skill.writeTo(draft);
      Files.createDirectories(present.folder().resolveSibling(""));
      if (present.exists()) {
        Staging.discard(present.folder());
      }
      Files.move(draft, present.folder(), ATOMIC_MOVE);
    } catch (IOException | SkillmoatException _) {
      // It is read-only or full, or another install has just put the same digest there.
      Staging.discard(draft);
    }
    seen.remove(skill.digest());
  }

  /** Deletes what killed installs left, and skills that no folder has held for three months. */
  public void prune(TrustStore store) {
    for (Path draft : children(incoming)) {
      if (ageInDays(draft) >= 1) {
        Staging.discard(draft);
      }
    }
    for (Path copy : children(Verifier.cacheFolder(dirs))) {
      long age = ageInDays(copy);
      if (age >= 1 && isInUse(store.pin("sha256:" + copy.getFileName()))) {
        touch(copy);
      } else if (age >= UNUSED_DAYS) {
        Staging.discard(copy);
      }
    }
  }

  private Occupant occupant(String digest) {
    return seen.computeIfAbsent(digest, _ -> Occupant.of(Verifier.cachedFolder(dirs, digest)));
  }

  private static boolean isInUse(Optional<Pin> pin) {
    return pin.isPresent() && pin.get().folders().stream().map(Path::of).anyMatch(Files::exists);
  }

  private static List<Path> children(Path folder) {
    File[] children = folder.toFile().listFiles();
    return children == null ? List.of() : Stream.of(children).map(File::toPath).toList();
  }

  private static long ageInDays(Path path) {
    return (System.currentTimeMillis() - path.toFile().lastModified()) / DAY_MILLIS;
  }

  private static void touch(Path copy) {
    var _ = copy.toFile().setLastModified(System.currentTimeMillis());
  }
}
