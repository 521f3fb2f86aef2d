package dev.skillmoat.scan.diff;

import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The paths that differ between two versions of a skill, each list in the digest's order. */
public record FileChanges(List<String> added, List<String> changed, List<String> removed) {

  static FileChanges between(List<SkillFile> before, List<SkillFile> after) {
    Map<String, String> hashes = new LinkedHashMap<>();
    for (SkillFile file : before) {
      hashes.put(file.path(), Digest.listedHash(file));
    }
    List<String> added = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    for (SkillFile file : after) {
      String hash = hashes.remove(file.path());
      if (!Digest.listedHash(file).equals(hash)) {
        (hash == null ? added : changed).add(file.path());
      }
    }
    return new FileChanges(List.copyOf(added), List.copyOf(changed), List.copyOf(hashes.keySet()));
  }

  public boolean isEmpty() {
    return added.isEmpty() && changed.isEmpty() && removed.isEmpty();
  }
}
