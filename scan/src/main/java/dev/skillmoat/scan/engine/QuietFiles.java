package dev.skillmoat.scan.engine;

import dev.skillmoat.skill.SkillFile;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The large files that were read before and said nothing, such as the schemas and licences that
 * many skills carry. Such a reading touches nothing else in its skill, so it would go the same way
 * again. Safe to share between threads.
 */
public final class QuietFiles {
  private static final int SMALLEST = 2 << 10;
  private static final int MOST = 1 << 13;

  private final Set<String> known = ConcurrentHashMap.newKeySet();

  boolean has(SkillFile file, boolean aboutThreats) {
    return file.bytes().length >= SMALLEST && known.contains(key(file, aboutThreats));
  }

  void add(SkillFile file, boolean aboutThreats) {
    if (file.bytes().length >= SMALLEST) {
      if (known.size() >= MOST) {
        known.clear();
      }
      known.add(key(file, aboutThreats));
    }
  }

  // All that the reading of a quiet file depends on.
  private static String key(SkillFile file, boolean aboutThreats) {
    return file.sha256() + (aboutThreats ? '+' : '-') + file.path();
  }
}
