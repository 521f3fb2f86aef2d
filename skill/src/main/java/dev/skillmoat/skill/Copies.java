package dev.skillmoat.skill;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Spots the files that many skills of one tree carry, such as schemas and licences, so that each is
 * hashed once. Comparing bytes is far quicker than hashing them.
 */
final class Copies {
  private static final int SMALLEST = 2 << 10;
  private static final int KEPT_BYTES = 12 << 20;
  private static final int SIGHTINGS = 1 << 12;

  // Most files never recur, so one is kept only from the second sight of its name and size.
  private final int[] sighted = new int[SIGHTINGS];
  private final Map<Integer, SkillFile> kept = new LinkedHashMap<>(16, 0.75f, true);
  private long keptBytes;

  /** The file, sharing the contents and hash of an earlier one if they are the same. */
  SkillFile share(SkillFile file) {
    int size = file.bytes().length;
    SkillFile earlier = size < SMALLEST || size > KEPT_BYTES / 4 ? null : likeliestTwin(file);
    return earlier != null && Arrays.equals(earlier.bytes(), file.bytes())
        ? file.withContentsOf(earlier)
        : file;
  }

  private synchronized @Nullable SkillFile likeliestTwin(SkillFile file) {
    int key = 31 * file.name().hashCode() + file.bytes().length;
    SkillFile earlier = kept.get(key);
    if (earlier == null && sighted[key & (SIGHTINGS - 1)] == key) {
      kept.put(key, file);
      keptBytes += file.bytes().length;
      for (Iterator<SkillFile> oldest = kept.values().iterator(); keptBytes > KEPT_BYTES; ) {
        keptBytes -= oldest.next().bytes().length;
        oldest.remove();
      }
    }
    sighted[key & (SIGHTINGS - 1)] = key;
    return earlier;
  }
}
