package dev.skillmoat.trust;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.keys.Digests;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Another skill that a skill needs, by exact bytes. Both parts are a stranger's text.
 *
 * @param digest as declared: see {@link #isWellFormed}
 */
public record Dependency(String name, String digest) {
  private static final String MARK = "@sha256:";

  /**
   * The {@code name@sha256:...} entries of {@code metadata.dependencies}, a list or a text with
   * commas or spaces. Other entries are left alone: many skills list their packages there.
   */
  public static List<Dependency> of(Skill skill) {
    Optional<SkillFile> entry = skill.entry();
    if (entry.isEmpty() || !entry.get().text().contains(MARK)) {
      return List.of();
    }
    Map<String, Dependency> declared = new LinkedHashMap<>();
    for (Node item : skill.frontmatter().fields().get("metadata").get("dependencies").items()) {
      for (String word :
          item.text().replace(',', ' ').replace('\n', ' ').replace('\t', ' ').split(" ", -1)) {
        int at = word.indexOf(MARK);
        if (at >= 0) {
          String digest = word.substring(at + 1).toLowerCase(Locale.ROOT);
          declared.put(word, new Dependency(word.substring(0, at), digest));
        }
      }
    }
    return List.copyOf(declared.values());
  }

  /** Whether the digest is one, and the name could be a folder's. */
  public boolean isWellFormed() {
    String folder = folderName();
    return Digests.isDigest(digest)
        && !folder.isEmpty()
        && !folder.startsWith(".")
        && !folder.contains("\\")
        && Text.printable(name).equals(name);
  }

  /** The name without a registry's namespace. */
  public String folderName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return name + "@" + digest;
  }
}
