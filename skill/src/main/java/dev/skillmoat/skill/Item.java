package dev.skillmoat.skill;

import java.io.IOException;
import java.util.List;

/** A name in a folder, on disk or in memory, so that both are searched and read by one code. */
sealed interface Item extends Comparable<Item> permits DiskItem, MemoryItem {
  /** What the name stands for. A link is a link, wherever it leads. */
  enum Type {
    FILE,
    FOLDER,
    LINK,
    SPECIAL
  }

  String name();

  Type type();

  long size();

  /** What a folder holds, in order of name. */
  List<Item> children() throws IOException;

  /** A file's or link's contents, to go by this path. */
  SkillFile read(String path) throws IOException;

  @Override
  default int compareTo(Item other) {
    return name().compareTo(other.name());
  }
}
