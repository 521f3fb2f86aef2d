package dev.skillmoat.skill;

import java.util.HexFormat;
import java.util.Set;

/**
 * What of a skill's top-level {@code .git} is git's own bookkeeping. The rest, such as hooks,
 * configuration and stray files, could hide something and is read.
 */
final class GitFolder {
  private static final Set<String> FOLDERS = Set.of("refs", "reftable", "logs", "lfs", "rr-cache");
  private static final Set<String> FILES =
      Set.of(
          "HEAD",
          "ORIG_HEAD",
          "FETCH_HEAD",
          "COMMIT_EDITMSG",
          "index",
          "packed-refs",
          "shallow",
          "description");

  private GitFolder() {}

  /** Whether to pass over an item of the folder that has this path in the skill. */
  static boolean isBookkeeping(String folder, Item item) {
    if (!folder.equals(".git") && !folder.startsWith(".git/")) {
      return false;
    }
    String name = item.name();
    boolean isFolder = item.type() == Item.Type.FOLDER;
    return switch (Names.last(folder)) {
      case "objects" -> isFolder && (name.equals("pack") || name.equals("info") || isFanOut(name));
      case "hooks" -> !isFolder && name.endsWith(".sample");
      case "info" -> !isFolder && (name.equals("exclude") || name.equals("refs"));
      default -> (isFolder ? FOLDERS : FILES).contains(name);
    };
  }

  private static boolean isFanOut(String name) {
    return name.length() == 2
        && HexFormat.isHexDigit(name.charAt(0))
        && HexFormat.isHexDigit(name.charAt(1));
  }
}
