package dev.skillmoat.scan.batch;

import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Discovery.Entry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One skill to scan, or to compare with its old version. */
final class Job {
  /** What is to be done with the entry. */
  enum Task {
    SCAN,
    /** A SKILL.md, without the rest of its folder. */
    SCAN_PART,
    COMPARE,
    NOTE_REMOVAL
  }

  final Task task;
  final Entry entry;
  final @Nullable Entry old;

  private Job(Task task, Entry entry, @Nullable Entry old) {
    this.task = task;
    this.entry = entry;
    this.old = old;
  }

  static List<Job> scanning(Discovery found) {
    Task task = leavesNeighbours(found) ? Task.SCAN_PART : Task.SCAN;
    return found.entries().stream().map(entry -> new Job(task, entry, null)).toList();
  }

  static List<Job> comparing(Discovery before, Discovery after) {
    // An archive often wraps its one skill in a folder that is named for the version.
    boolean unwrap = isOneSkill(before) && isOneSkill(after);
    Map<String, Entry> olds = byPath(before, unwrap);
    List<Job> jobs = new ArrayList<>();
    byPath(after, unwrap)
        .forEach((path, entry) -> jobs.add(new Job(Task.COMPARE, entry, olds.remove(path))));
    olds.values().forEach(entry -> jobs.add(new Job(Task.NOTE_REMOVAL, entry, null)));
    return jobs;
  }

  /** The skill's path, as reports show it. */
  String path() {
    return entry.path();
  }

  long bytes() {
    return entry.size() + (old == null ? 0 : Math.max(old.size(), entry.size()));
  }

  private static boolean leavesNeighbours(Discovery found) {
    return found.looseFiles() > 0
        && found.entries().stream().anyMatch(entry -> entry.kind() == Discovery.Kind.FILE);
  }

  private static boolean isOneSkill(Discovery found) {
    if (found.entries().isEmpty()) {
      return false;
    }
    Entry first = found.entries().getFirst();
    String top = first.relativePath();
    if (top.isEmpty()) {
      return true;
    }
    return first.path().endsWith("!/" + top)
        && found.entries().stream().skip(1).allMatch(e -> e.relativePath().startsWith(top + "/"));
  }

  private static Map<String, Entry> byPath(Discovery found, boolean unwrap) {
    int wrapper = unwrap ? found.entries().getFirst().relativePath().length() : 0;
    Map<String, Entry> entries = new LinkedHashMap<>();
    for (Entry entry : found.entries()) {
      String path = entry.relativePath();
      String key = wrapper == 0 ? path : path.substring(Math.min(wrapper + 1, path.length()));
      // Two folders' names can differ in nothing but their Unicode form. Neither may be dropped.
      while (entries.putIfAbsent(key, entry) != null) {
        key += "/";
      }
    }
    return entries;
  }
}
