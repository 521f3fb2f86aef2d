package dev.skillmoat.skill;

import dev.skillmoat.skill.Discovery.Entry;
import dev.skillmoat.skill.Discovery.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One walk of a tree, which finds its entries and their sizes without reading a file. */
final class Search {
  /** What a folder lies in. */
  private enum Within {
    TREE,
    PLUGIN,
    SKILL
  }

  /** The bytes under a path, and those of its files that no entry has yet. */
  private static final class Tally {
    long bytes;
    long looseBytes;
    int looseFiles;

    void add(Tally other) {
      bytes += other.bytes;
      looseBytes += other.looseBytes;
      looseFiles += other.looseFiles;
    }
  }

  private static final int WIDE_FOLDER = 64;

  private final Origin origin;
  private final Excludes excludes;
  private final List<Entry> entries = new ArrayList<>();
  private final List<String> excluded = new ArrayList<>();
  private final Map<String, Path> links = new LinkedHashMap<>();
  private final Set<Path> seen;
  private final Copies copies;

  /** {@code seen} holds the real folders of entries so far, so that a linked skill counts once. */
  Search(Origin origin, Excludes excludes, Set<Path> seen) {
    this(origin, excludes, Collections.synchronizedSet(seen), new Copies());
  }

  private Search(Origin origin, Excludes excludes, Set<Path> seen, Copies copies) {
    this.copies = copies;
    this.origin = origin;
    this.excludes = excludes;
    this.seen = seen;
  }

  Discovery through(Item top) {
    int loose = walk(top, "", Within.TREE).looseFiles;
    for (Map.Entry<String, Path> link : new ArrayList<>(links.entrySet())) {
      loose += follow(link.getValue(), link.getKey()) ? 0 : 1;
    }
    entries.sort((a, b) -> Digest.PATH_ORDER.compare(a.relativePath(), b.relativePath()));
    return new Discovery(entries, excluded.stream().map(origin::show).toList(), loose);
  }

  private Tally walk(Item folder, String path, Within within) {
    var tally = new Tally();
    List<Item> children;
    try {
      children = folder.children();
    } catch (IOException _) {
      if (within == Within.TREE) {
        add(Kind.SKILL, folder, path, 0, Set.of()); // It could hide skills. Reading it says why.
      }
      return tally;
    }
    Within here = classify(children, within);
    boolean isEntry = here == Within.SKILL ? hasEntryFile(children) : AgentFiles.isPlugin(children);
    int firstEntry = entries.size();
    int firstExcluded = excluded.size();
    if (here == Within.TREE && children.size() >= WIDE_FOLDER) {
      visitOnEveryCore(children, path, tally);
    } else {
      for (Item child : children) {
        visit(child, Names.join(path, child.name()), here, within == Within.SKILL, tally);
      }
    }
    if (isEntry) {
      Set<String> omitted = omitted(path, firstExcluded, here == Within.SKILL ? -1 : firstEntry);
      Kind kind = here == Within.SKILL ? Kind.SKILL : Kind.PLUGIN;
      add(kind, folder, path, kind == Kind.SKILL ? tally.bytes : tally.looseBytes, omitted);
      tally.looseBytes = 0;
      tally.looseFiles = 0;
    } else if (here == Within.TREE && (path.isEmpty() || entries.size() > firstEntry)) {
      addAgentFiles(folder, path, children, omitted(path, firstExcluded, firstEntry), tally);
    }
    return tally;
  }

  private void visitOnEveryCore(List<Item> children, String path, Tally tally) {
    record Branch(Search found, Tally tally) {}
    List<Branch> branches =
        children.parallelStream()
            .map(child -> {
              var branch = new Branch(new Search(origin, excludes, seen, copies), new Tally());
              branch.found.visit(
                  child, Names.join(path, child.name()), Within.TREE, false, branch.tally);
              return branch;
            })
            .toList();
    for (Branch branch : branches) {
      entries.addAll(branch.found.entries);
      excluded.addAll(branch.found.excluded);
      links.putAll(branch.found.links);
      tally.add(branch.tally);
    }
  }

  private void visit(Item item, String path, Within within, boolean belowTop, Tally tally) {
    if (!excludes.isEmpty() && excludes.matches(path, origin.show(path))) {
      excluded.add(path);
    } else if (item.type() == Item.Type.FOLDER) {
      // Below a skill's top, a .git folder is part of the skill like any other.
      if (belowTop || !item.name().equals(".git")) {
        tally.add(walk(item, path, within));
      }
    } else if (within == Within.TREE && item instanceof DiskItem link && isLink(item)) {
      links.put(path, link.place());
    } else {
      tally.bytes += item.size();
      tally.looseBytes += item.size();
      tally.looseFiles++;
    }
  }

  /** Follows a link that lies in no skill, if it is to a skill or to a folder named for skills. */
  private boolean follow(Path link, String path) {
    try {
      Item target = DiskItem.behind(link);
      List<Item> children = target.type() == Item.Type.FOLDER ? target.children() : List.of();
      if (classify(children, Within.TREE) != Within.TREE) {
        if (!seen.contains(link.toRealPath())) {
          walk(target, path, Within.TREE);
        }
        return true;
      }
      boolean found = false;
      for (Item child : children) {
        String below = Names.join(path, child.name());
        if (child instanceof DiskItem item && leadsToSkills(path, child.name())) {
          if (excludes.matches(below, origin.show(below))) {
            excluded.add(below);
          } else {
            found |= follow(item.place(), below);
          }
        }
      }
      return found;
    } catch (IOException _) {
      return false; // No agent can load what a broken link points to.
    }
  }

  private static boolean leadsToSkills(String folder, String child) {
    String name = Names.last(folder);
    return (name.equals("skills") && !child.equals("skills") && !child.startsWith("."))
        || (name.startsWith(".") && child.equals("skills") && !folder.contains("skills/"));
  }

  private void addAgentFiles(
      Item folder, String path, List<Item> children, Set<String> omitted, Tally tally) {
    var selection =
        new Selection(folder, AgentFiles.among(folder.name(), path.isEmpty(), children), omitted);
    if (selection.files() > 0) {
      add(Kind.AGENT_FILES, folder, path, selection.bytes(), selection.omitted());
      tally.looseFiles = Math.max(0, tally.looseFiles - selection.files());
    }
  }

  private void add(Kind kind, Item folder, String path, long size, Set<String> omitted) {
    if (folder instanceof DiskItem onDisk && !seen.add(onDisk.place())) {
      return;
    }
    String shown = origin.show(path);
    Origin from = origin;
    Copies shared = copies;
    Supplier<Skill> reader =
        () -> SkillReader.read(folder, shown, omitted, from.problemsOf(path), shared);
    entries.add(new Entry(shown, path, kind, Math.min(size, Limits.EXPANDED_BYTES), reader));
  }

  /**
   * What was excluded under this path, and the entries under it, from those places in the lists.
   */
  private Set<String> omitted(String path, int firstExcluded, int firstEntry) {
    int prefix = path.isEmpty() ? 0 : path.length() + 1;
    Set<String> omitted = new HashSet<>();
    for (String other : excluded.subList(firstExcluded, excluded.size())) {
      omitted.add(other.substring(prefix));
    }
    for (int i = firstEntry; i >= 0 && i < entries.size(); i++) {
      omitted.add(entries.get(i).relativePath().substring(prefix));
    }
    return Set.copyOf(omitted);
  }

  private static Within classify(List<Item> children, Within within) {
    if (within == Within.SKILL || hasEntryFile(children)) {
      return Within.SKILL;
    }
    return AgentFiles.isPlugin(children) ? Within.PLUGIN : within;
  }

  private static boolean hasEntryFile(List<Item> children) {
    for (Item child : children) {
      if (child.type() != Item.Type.FOLDER && child.name().equalsIgnoreCase(Names.ENTRY)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLink(Item item) {
    return item.type() == Item.Type.LINK;
  }
}
