package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Reads one skill's folder: lists it, nearest the top first, checks the limits, then reads. */
final class SkillReader {

  private static final int SAMPLE_FILES = 500;

  private record Listed(Item item, String path, int depth) {}

  private final Set<String> omitted;
  private final List<Problem> problems;
  private final List<Listed> listed = new ArrayList<>();
  private long listedBytes;

  private SkillReader(Set<String> omitted, List<Problem> known) {
    this.omitted = omitted;
    this.problems = new ArrayList<>(known);
  }

  /** Reads the whole of a folder that stands alone. */
  static Skill read(Item folder, String location, List<Problem> known) {
    return read(folder, location, Set.of(), known, new Copies());
  }

  /**
   * Reads one folder of a tree.
   *
   * @param omitted paths in it to leave out
   * @param known problems of the archive that it came from
   */
  static Skill read(
      Item folder, String location, Set<String> omitted, List<Problem> known, Copies copies) {
    var reader = new SkillReader(omitted, known);
    reader.list(folder);
    return new Skill(location, folder.name(), Names.ENTRY, reader.files(copies), reader.problems);
  }

  private void list(Item top) {
    Deque<Listed> folders = new ArrayDeque<>();
    folders.add(new Listed(top, "", 0));
    for (int opened = 0; !folders.isEmpty(); opened++) {
      Listed folder = folders.remove();
      if (folder.depth() > Limits.FOLDER_DEPTH) {
        overLimit(folder.path(), "folders nest more than " + Limits.FOLDER_DEPTH + " deep");
        return;
      }
      open(folder, folders);
      if (listed.size() > Limits.FILES || opened + folders.size() > Limits.FILES) {
        String what = listed.size() > Limits.FILES ? " files" : " folders";
        overLimit(".", "the skill has more than " + Limits.FILES + what);
        return;
      }
    }
    if (listedBytes > Limits.EXPANDED_BYTES) {
      overLimit(".", "the skill is larger than " + Limits.inWords(Limits.EXPANDED_BYTES));
    }
  }

  private void open(Listed folder, Deque<Listed> folders) {
    try {
      for (Item child : folder.item().children()) {
        var next = new Listed(child, Names.join(folder.path(), child.name()), folder.depth() + 1);
        if (omitted.contains(next.path()) || GitFolder.isBookkeeping(folder.path(), child)) {
          continue;
        }
        if (child.type() == Item.Type.FOLDER) {
          folders.add(next);
        } else if (child.type() == Item.Type.SPECIAL) {
          unread(next.path(), "it is a FIFO, socket or device");
        } else {
          listed.add(next.path().equalsIgnoreCase(Names.ENTRY) ? 0 : listed.size(), next);
          listedBytes += Math.min(child.size(), Limits.EXPANDED_BYTES + 1);
        }
      }
    } catch (IOException e) {
      unread(folder.path().isEmpty() ? "." : folder.path(), SkillmoatException.reason(e));
    }
  }

  private List<SkillFile> files(Copies copies) {
    boolean whole = true;
    for (Problem problem : problems) {
      whole &= problem.kind() != Problem.Kind.OVER_LIMIT;
    }
    long room = whole ? Limits.EXPANDED_BYTES : Limits.SAMPLE_BYTES;
    List<SkillFile> files = new ArrayList<>();
    for (Listed file : listed) {
      if (file.item().size() <= room && (whole || files.size() < SAMPLE_FILES)) {
        room -= file.item().size();
        try {
          files.add(copies.share(file.item().read(file.path())));
        } catch (IOException e) {
          unread(file.path(), SkillmoatException.reason(e));
        }
      }
    }
    return files;
  }

  private void unread(String path, String reason) {
    problems.add(new Problem(Problem.Kind.UNREAD, path, "not read: " + reason));
  }

  private void overLimit(String path, String reason) {
    problems.add(new Problem(Problem.Kind.OVER_LIMIT, path, reason));
  }
}
