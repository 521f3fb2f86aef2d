package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Skill;
import java.util.Locale;

/** The names that skills are installed under. They are the same on every file system. */
public final class FolderNames {
  private static final int MAX_LENGTH = 64;

  private FolderNames() {}

  /** Whether this is lower-case ASCII letters, digits, hyphens and underscores. */
  public static boolean isValid(String name) {
    return !name.isEmpty() && slug(name).equals(name);
  }

  /** The skill's own name made valid, or else that of the place where it was found. */
  static String of(Skill skill, String place) {
    String own = slug(skill.frontmatter().name());
    String name = own.isEmpty() ? slug(Forges.isFileName(place) ? skill.folderName() : place) : own;
    if (name.isEmpty() || (own.isEmpty() && name.endsWith("skill-md"))) {
      throw new SkillmoatException(
          skill.location() + " has no name", "its SKILL.md needs a name in its frontmatter");
    }
    return name;
  }

  static String slug(String text) {
    var slug = new StringBuilder();
    boolean gap = false;
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (c != '_' && (c >= 128 || !Character.isLetterOrDigit(c))) {
        gap = !slug.isEmpty();
      } else if (slug.length() + (gap ? 1 : 0) < MAX_LENGTH) {
        slug.append(gap ? "-" : "").append(c);
        gap = false;
      }
    }
    return slug.toString();
  }
}
