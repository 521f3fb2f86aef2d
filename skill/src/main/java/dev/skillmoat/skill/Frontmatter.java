package dev.skillmoat.skill;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.Yaml;
import java.util.Arrays;

/**
 * The YAML block at the top of a Markdown file.
 *
 * @param fields its keys; lines and offsets count from the top of the file
 * @param bodyStart the offset of the line after it, or 0 where there is none
 * @param strict whether it is valid YAML, rather than read line by line
 */
public record Frontmatter(Node fields, int bodyStart, boolean strict) {
  private static final int USUAL_BYTES = 2048;
  private static final Frontmatter NONE =
      new Frontmatter(Node.scalar(null, "", new Node.Place(Names.ENTRY, 1, 0)), 0, true);

  /** A file's, from its first few lines alone if it ends in those. */
  static Frontmatter of(SkillFile file) {
    if (file.bytes().length > USUAL_BYTES) {
      String head = Text.decode(Arrays.copyOf(file.bytes(), USUAL_BYTES));
      Frontmatter found = parse(head);
      if (found.bodyStart > 0 && found.bodyStart < head.length()) {
        return found;
      }
    }
    return parse(file.text());
  }

  /** Never fails: agents load skills whose frontmatter a YAML parser refuses. */
  public static Frontmatter parse(String markdown) {
    int open = 0;
    while (open < markdown.length()
        && (markdown.charAt(open) <= ' ' || markdown.charAt(open) == '\uFEFF')) {
      open++;
    }
    if (!markdown.startsWith("---", open)) {
      return NONE;
    }
    int start = nextLine(markdown, open);
    for (int line = start; line < markdown.length(); line = nextLine(markdown, line)) {
      if (markdown.startsWith("---", line)) {
        return parse(blanked(markdown, start, line), nextLine(markdown, line));
      }
    }
    return NONE;
  }

  private static Frontmatter parse(String yaml, int bodyStart) {
    try {
      Node fields = Yaml.parse(yaml, Names.ENTRY);
      if (fields.isMap() || !fields.isPresent()) {
        return new Frontmatter(fields, bodyStart, true);
      }
    } catch (SkillmoatException _) {
      // Read line by line below.
    }
    return new Frontmatter(LooseYaml.parse(yaml), bodyStart, false);
  }

  public String name() {
    return fields.get("name").text().strip();
  }

  public String description() {
    return fields.get("description").text().strip();
  }

  /** The start of the next line, after an LF, a CRLF or a lone CR. */
  static int nextLine(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        return i + 1;
      }
    }
    return text.length();
  }

  // Spaces stand for what precedes the block, so that places in it are places in the file.
  private static String blanked(String markdown, int start, int end) {
    char[] yaml = new char[end];
    markdown.getChars(0, end, yaml, 0);
    for (int i = 0; i < start; i++) {
      if (yaml[i] != '\n' && yaml[i] != '\r') {
        yaml[i] = ' ';
      }
    }
    return new String(yaml);
  }
}
