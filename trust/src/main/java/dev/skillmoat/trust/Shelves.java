package dev.skillmoat.trust;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Where a dependency may be when no sibling has its name: the cache, or under another name. */
final class Shelves {
  private final UserDirs dirs;

  // Read once for a whole tree of skills. It only says where to look: what is found is read again.
  private final Map<Path, Map<String, Path>> byParent = new ConcurrentHashMap<>();

  Shelves(UserDirs dirs) {
    this.dirs = dirs;
  }

  static Optional<Skill> readIfSkill(Path folder) {
    return Files.exists(folder.resolve("SKILL.md")) || Files.exists(folder.resolve("skill.md"))
        ? Optional.of(Skill.read(folder))
        : Optional.empty();
  }

  /** Lazy: siblings are read only once the cache has failed. */
  Stream<Path> mayHold(String digest, List<Path> parents) {
    return Stream.concat(
        Stream.of(Verifier.cachedFolder(dirs, digest)),
        parents.stream()
            .flatMap(parent ->
                Stream.ofNullable(byParent.computeIfAbsent(parent, Shelves::index).get(digest))));
  }

  private static Map<String, Path> index(Path parent) {
    Map<String, Path> byDigest = new HashMap<>();
    try (Stream<Path> folders = Files.list(parent)) {
      for (Path folder : folders.sorted().toList()) {
        readIfSkill(folder).ifPresent(skill -> byDigest.putIfAbsent(skill.digest(), folder));
      }
    } catch (IOException unlisted) {
      // What cannot be found is missing.
    }
    return byDigest;
  }
}
