package dev.skillmoat.skill;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A few paths of a folder, and what they link to in it, turned into what its reader must leave out
 * to read just those.
 */
final class Selection {
  // With links that are chained further than this, the whole folder is read.
  private static final int MAX_ROUNDS = 4;

  private final Set<String> wanted = new HashSet<>();
  private final Set<String> onTheWay = new HashSet<>();
  private final Set<String> omitted = new HashSet<>();
  private int files;
  private long bytes;

  Selection(Item folder, List<String> paths, Set<String> alreadyOmitted) {
    paths.forEach(this::want);
    for (int round = 0, known = 0; known < wanted.size(); round++) {
      known = wanted.size();
      omitted.clear();
      omitted.addAll(alreadyOmitted);
      files = 0;
      bytes = 0;
      visit(folder, "", round >= MAX_ROUNDS || wanted.contains(""));
    }
  }

  Set<String> omitted() {
    return omitted;
  }

  int files() {
    return files;
  }

  long bytes() {
    return bytes;
  }

  private void want(String path) {
    wanted.add(path);
    for (int end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
      onTheWay.add(path.substring(0, end));
    }
  }

  private void visit(Item folder, String path, boolean whole) {
    try {
      for (Item child : folder.children()) {
        String below = Names.join(path, child.name());
        boolean taken = whole || wanted.contains(below);
        if (omitted.contains(below) || !(taken || onTheWay.contains(below))) {
          omitted.add(below);
        } else if (child.type() == Item.Type.FOLDER) {
          visit(child, below, taken);
        } else {
          files++;
          bytes += child.size();
          if (child.type() == Item.Type.LINK) {
            wantTarget(child.read(below));
          }
        }
      }
    } catch (IOException _) {
      // Whatever was not omitted is read later, which will say what is wrong with it.
    }
  }

  private void wantTarget(SkillFile link) {
    String target = new Links(List.of(link)).resolve(link);
    if (target != null) {
      want(target);
    }
  }
}
