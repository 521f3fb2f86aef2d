package dev.skillmoat.skill;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A few paths of a folder, turned into what its reader must leave out to read just those. */
final class Selection {
  private final List<String> wanted;
  private final Set<String> omitted;
  private int files;
  private long bytes;

  Selection(Item folder, List<String> wanted, Set<String> alreadyOmitted) {
    this.wanted = wanted;
    this.omitted = new HashSet<>(alreadyOmitted);
    if (!wanted.isEmpty()) {
      visit(folder, "", false);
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

  private void visit(Item folder, String path, boolean whole) {
    try {
      for (Item child : folder.children()) {
        String below = Names.join(path, child.name());
        boolean taken = whole || wanted.contains(below);
        if (omitted.contains(below) || !(taken || leadsToWanted(below))) {
          omitted.add(below);
        } else if (child.type() == Item.Type.FOLDER) {
          visit(child, below, taken);
        } else {
          files++;
          bytes += child.size();
        }
      }
    } catch (IOException _) {
      // The search has made an entry of this folder, which says why it cannot be read.
    }
  }

  private boolean leadsToWanted(String folder) {
    return wanted.stream().anyMatch(path -> path.startsWith(folder + "/"));
  }
}
