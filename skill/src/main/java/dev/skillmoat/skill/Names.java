package dev.skillmoat.skill;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paths inside a skill, and the rules that make them mean the same on every file system. */
final class Names {
  static final String ENTRY = "SKILL.md";

  /** What Java puts in place of bytes that are not UTF-8. */
  static final char UNDECODABLE = '\uFFFD';

  private Names() {}

  static String join(String folder, String name) {
    return folder.isEmpty() ? name : name.isEmpty() ? folder : folder + "/" + name;
  }

  static String last(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The names of a path, without empty ones. */
  static List<String> split(String path) {
    List<String> names = new ArrayList<>();
    for (String name : path.split("/", -1)) {
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    return names;
  }

  /** NFC. Nearly every name is ASCII, which spares loading the Unicode tables. */
  static String composed(String path) {
    return isAscii(path) ? path : Normalizer.normalize(path, Normalizer.Form.NFC);
  }

  /** One spelling for all that a file system may take for the same path. */
  static String folded(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return isAscii(lower)
        ? lower
        : composed(lower.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
  }

  /** Whether the path starts at a root or a drive. */
  static boolean isAbsolute(String path) {
    String slashed = path.replace('\\', '/');
    return slashed.startsWith("/") || slashed.startsWith(":/", 1);
  }

  /** Whether a file written under this path could land outside the folder. */
  static boolean climbs(String path) {
    return isAbsolute(path)
        || (path.contains("..") && split(path.replace('\\', '/')).contains(".."));
  }

  static Problem climbing(String path) {
    return new Problem(Problem.Kind.ESCAPES, path, "the path climbs out of the skill");
  }

  /** Adds a problem for each file whose path is unsafe, or collides with an earlier one. */
  static void check(List<SkillFile> files, List<Problem> problems) {
    Map<String, String> spellings = new HashMap<>();
    for (SkillFile file : files) {
      String path = file.path();
      if (climbs(path)) {
        problems.add(climbing(path));
        continue;
      }
      String fault = fault(path);
      if (fault == null) {
        fault = collision(path, spellings);
      }
      if (fault != null) {
        problems.add(new Problem(Problem.Kind.BAD_NAME, path, fault));
      }
    }
  }

  private static @Nullable String fault(String path) {
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      if (Character.isISOControl(c) || isBidiControl(c)) {
        return "the name has a control character";
      } else if (c == '\\') {
        return "the name has a backslash";
      } else if (c == UNDECODABLE) {
        return "the name is not valid UTF-8";
      }
    }
    String enclosed = "/" + path + "/";
    if (enclosed.contains("//") || enclosed.contains("/./")) {
      return "the path has an empty or \".\" name in it";
    }
    return enclosed.regionMatches(true, 0, "/.git/", 0, 6) && !enclosed.startsWith("/.git/")
        ? "the name collides with .git"
        : null;
  }

  // A folder's spelling ends with a slash, so that it differs from a file of the same name.
  private static @Nullable String collision(String path, Map<String, String> spellings) {
    String other = spellings.putIfAbsent(folded(path), path);
    if (other != null) {
      return other.equals(path) ? "two files have this name" : "the name collides with " + other;
    }
    for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      String folder = path.substring(0, end + 1);
      other = spellings.putIfAbsent(folded(path.substring(0, end)), folder);
      if (other != null) {
        return other.equals(folder) ? null : "the folder " + folder + " collides with " + other;
      }
    }
    return null;
  }

  private static boolean isBidiControl(char c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }
}
