package dev.skillmoat.skill;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Yaml;

/**
 * The YAML block at the top of a Markdown file.
 *
 * @param fields its keys; lines and offsets count from the top of the file
 * @param bodyStart the offset of the text after it, or 0 where there is none
 * @param strict whether it is valid YAML, rather than read line by line
 */
public record Frontmatter(Node fields, int bodyStart, boolean strict) {

  /** Never fails: agents load skills whose frontmatter a YAML parser refuses. */
  public static Frontmatter parse(String markdown) {
    int end = markdown.startsWith("---") ? markdown.indexOf("\n---", 3) : -1;
    try {
      return new Frontmatter(
          Yaml.parse(markdown.substring(0, end + 1), "SKILL.md"), end < 0 ? 0 : end + 4, true);
    } catch (SkillmoatException e) {
      return new Frontmatter(Yaml.parse("", "SKILL.md"), end + 4, false);
    }
  }

  public String name() {
    return fields.get("name").text().strip();
  }

  public String description() {
    return fields.get("description").text().strip();
  }
}
