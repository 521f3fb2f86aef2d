package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/**
 * The user's globs of what to leave out. One with no slash matches a name at any depth. Any other
 * matches a path, either as the report shows it or from the top of the target.
 */
final class Excludes {
  private final List<PathMatcher> names = new ArrayList<>();
  private final List<PathMatcher> paths = new ArrayList<>();

  Excludes(List<String> globs) {
    for (String glob : globs) {
      // A folder is left out as a whole, and so reported once.
      String plain = strip(strip(Archive.plain(glob), "/**"), "/");
      try {
        (plain.contains("/") || glob.endsWith("/**") ? paths : names).add(matcher(plain));
        if (plain.contains("**/")) {
          paths.add(matcher(plain.replace("**/", "")));
        }
      } catch (PatternSyntaxException e) {
        throw new SkillmoatException("not a valid glob: " + glob, e.getDescription());
      }
    }
  }

  boolean isEmpty() {
    return names.isEmpty() && paths.isEmpty();
  }

  boolean matches(String relative, String shown) {
    return any(names, Names.last(relative))
        || any(paths, relative)
        || any(paths, Archive.plain(shown));
  }

  private static boolean any(List<PathMatcher> matchers, String text) {
    try {
      for (PathMatcher matcher : matchers) {
        if (matcher.matches(Path.of(text))) {
          return true;
        }
      }
    } catch (InvalidPathException _) {
      // An archive's member with a name that no file can have is never left out.
    }
    return false;
  }

  private static PathMatcher matcher(String glob) {
    return FileSystems.getDefault().getPathMatcher("glob:" + glob);
  }

  private static String strip(String text, String ending) {
    return text.endsWith(ending) ? text.substring(0, text.length() - ending.length()) : text;
  }
}
