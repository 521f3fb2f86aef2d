package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Frontmatter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The frontmatter of a skill on disk, for telling what it answers to. Agents differ in how they
 * read YAML and tidy names, so this errs towards a match. It parses only when it must.
 */
final class Header {
  private static final int MOST_BYTES = 16 << 20;

  private final String text;

  private Header(String text) {
    this.text = text;
  }

  static Header of(Path skill) {
    Path entry = skill.resolve(Folders.ENTRY);
    if (!Files.isRegularFile(entry)) {
      return new Header("");
    }
    try (InputStream in = Files.newInputStream(entry)) {
      String whole = Text.decode(in.readNBytes(MOST_BYTES));
      int close = whole.indexOf("\n---", whole.indexOf("---") + 3);
      // Some agents read on past a line that only starts like the closing one.
      boolean closed = whole.startsWith("\n---\n", close) || whole.startsWith("\n---\r\n", close);
      return new Header(closed ? whole.substring(0, close + 4) : whole);
    } catch (IOException unreadable) {
      return new Header("");
    }
  }

  /** Whether it may declare this name. */
  boolean names(String name) {
    String wanted = key(name);
    for (String line : text.split("\n", -1)) {
      int colon = line.indexOf(':');
      if (colon > 0
          && line.substring(0, colon).strip().equalsIgnoreCase("name")
          && key(line.substring(colon + 1)).equals(wanted)) {
        return true;
      }
    }
    return (text.indexOf('\\') >= 0 || key(text).contains(wanted))
        && key(Frontmatter.parse(text).name()).equals(wanted);
  }

  /** Whether Claude Code may hold it back until a matching file is touched. */
  boolean isConditional() {
    return text.contains("paths") && Frontmatter.parse(text).fields().get("paths").isPresent();
  }

  /** A name in lower case, with one hyphen for each character that is no letter or digit. */
  private static String key(String name) {
    char[] key = name.toLowerCase(Locale.ROOT).toCharArray();
    int start = key.length;
    int end = 0;
    for (int i = 0; i < key.length; i++) {
      if (Character.isLetterOrDigit(key[i])) {
        start = Math.min(start, i);
        end = i + 1;
      } else {
        key[i] = '-';
      }
    }
    return end == 0 ? "" : new String(key, start, end - start);
  }
}
