package dev.skillmoat.skill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file or folder of an archive or a git tree. Unlike on disk, two may share a name. */
final class MemoryItem implements Item {
  // Deeper names stay joined, which bounds recursion and is still past any skill's limit.
  private static final int MAX_LEVELS = 4 * Limits.FOLDER_DEPTH;

  private final String name;
  private final @Nullable SkillFile file;
  private final List<Item> files = new ArrayList<>(0);
  private final Map<String, MemoryItem> folders = new HashMap<>(0);

  private MemoryItem(String name, @Nullable SkillFile file) {
    this.name = name;
    this.file = file;
  }

  /** A folder of these files. One whose path climbs out becomes a problem instead. */
  static MemoryItem folder(String name, Collection<SkillFile> files, List<Problem> problems) {
    var top = new MemoryItem(name, null);
    for (SkillFile file : files) {
      if (Names.climbs(file.path())) {
        problems.add(Names.climbing(file.path()));
      } else {
        top.add(file);
      }
    }
    return top;
  }

  private void add(SkillFile added) {
    String[] names = added.path().split("/", MAX_LEVELS);
    MemoryItem folder = this;
    for (int i = 0; i < names.length - 1; i++) {
      if (!names[i].isEmpty() && !names[i].equals(".")) {
        folder = folder.folders.computeIfAbsent(names[i], key -> new MemoryItem(key, null));
      }
    }
    folder.files.add(new MemoryItem(names[names.length - 1], added));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Type type() {
    return file == null ? Type.FOLDER : file.isLink() ? Type.LINK : Type.FILE;
  }

  @Override
  public long size() {
    return file == null ? 0 : file.bytes().length;
  }

  @Override
  public List<Item> children() {
    List<Item> children = new ArrayList<>(files);
    children.addAll(folders.values());
    children.sort(null);
    return children;
  }

  @Override
  public SkillFile read(String path) {
    return requireNonNull(file).at(path);
  }
}
