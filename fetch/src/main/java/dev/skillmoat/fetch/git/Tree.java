package dev.skillmoat.fetch.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;

/** The names under one path of a commit. Contents are read on need. */
record Tree(Repository repository, ObjectId commit, List<Blob> blobs, List<String> submodules) {
  // Trees can share subtrees, so a few kilobytes can name billions of files.
  private static final int MAX_NAMES = 1_000_000;
  private static final long MAX_NAME_BYTES = 128 << 20;

  /** A file or link. Its path is empty if it is the very one that was asked for. */
  record Blob(String path, ObjectId id, int mode) {
    boolean isLink() {
      return FileMode.SYMLINK.equals(mode);
    }

    SkillFile holding(String name, byte[] bytes) {
      if (isLink()) {
        return SkillFile.link(name, new String(bytes, UTF_8));
      }
      return FileMode.EXECUTABLE_FILE.equals(mode)
          ? SkillFile.executable(name, bytes)
          : SkillFile.of(name, bytes);
    }
  }

  static Tree of(Repository repository, ObjectId commit, String path) throws IOException {
    var tree = new Tree(repository, commit, new ArrayList<>(), new ArrayList<>());
    try (var walk = new TreeWalk(repository)) {
      walk.addTree(repository.parseCommit(tree.commit).getTree());
      if (!path.isEmpty()) {
        walk.setFilter(PathFilter.create(path));
      }
      long nameBytes = 0;
      for (int names = 1; walk.next(); names++) {
        nameBytes += walk.getPathLength();
        if (names > MAX_NAMES || nameBytes > MAX_NAME_BYTES) {
          throw new SkillmoatException(
              "the repository has too many files: the limit is " + MAX_NAMES,
              "name a folder in it");
        }
        if (walk.isSubtree()) {
          walk.enterSubtree();
        } else {
          tree.add(walk, path);
        }
      }
    }
    return tree;
  }

  /** Where the skills are. Names alone say so, and a large repository's other files stay unread. */
  Discovery outline(String shown, List<String> excludeGlobs) {
    List<SkillFile> names = blobs.stream().map(blob -> SkillFile.of(blob.path, "")).toList();
    return Discovery.ofFiles(shown, names, excludeGlobs);
  }

  /** The paths of an outlined entry's files, from the entry's own folder. */
  static List<String> filesOf(Discovery.Entry outlined) {
    Skill empty = outlined.load();
    List<String> paths = new ArrayList<>();
    empty.files().forEach(file -> paths.add(file.path()));
    empty.uncovered().forEach(file -> paths.add(file.path()));
    return paths;
  }

  Snapshot snapshot() throws IOException {
    Set<String> skills = new HashSet<>();
    Set<String> others = new HashSet<>();
    for (Discovery.Entry entry : outline("", List.of()).entries()) {
      String prefix = entry.relativePath().isEmpty() ? "" : entry.relativePath() + "/";
      if (entry.kind() == Discovery.Kind.AGENT_FILES) {
        filesOf(entry).forEach(path -> others.add(prefix + path));
      } else {
        skills.add(prefix);
      }
    }
    List<SkillFile> files = new ArrayList<>();
    long room = Limits.EXPANDED_BYTES;
    try (var reader = repository.newObjectReader()) {
      for (Blob blob : blobs) {
        byte[] bytes = {};
        if (others.contains(blob.path) || isUnder(skills, blob.path)) {
          ObjectLoader loader = reader.open(blob.id);
          if (loader.getSize() > room) {
            throw new SkillmoatException(
                "the repository's skills are larger than " + Limits.inWords(Limits.EXPANDED_BYTES),
                "name one skill's folder in it");
          }
          bytes = loader.getCachedBytes((int) room);
          room -= bytes.length;
        }
        files.add(blob.holding(blob.path, bytes));
      }
    }
    List<String> unfetched = submodules.stream().filter(path -> isUnder(skills, path)).toList();
    return new Snapshot(commit.name(), files, unfetched);
  }

  private void add(TreeWalk walk, String top) {
    // A byte that is not UTF-8 stays visible as U+FFFD, which no sound skill has in a name.
    String found = new String(walk.getRawPath(), UTF_8);
    String inside = found.substring(Math.min(top.isEmpty() ? 0 : top.length() + 1, found.length()));
    String path = Normalizer.normalize(inside, Normalizer.Form.NFC);
    if (FileMode.GITLINK.equals(walk.getRawMode(0))) {
      submodules.add(path);
    } else {
      blobs.add(new Blob(path, walk.getObjectId(0), walk.getRawMode(0)));
    }
  }

  private static boolean isUnder(Set<String> prefixes, String path) {
    int end = 0;
    do {
      if (prefixes.contains(path.substring(0, end))) {
        return true;
      }
      end = path.indexOf('/', end) + 1;
    } while (end > 0);
    return false;
  }

  static ObjectId commit(Repository repository, String ref) throws IOException {
    try {
      ObjectId commit = repository.resolve(ref + "^{commit}");
      if (commit != null) {
        return commit;
      }
    } catch (RevisionSyntaxException | MissingObjectException | IncorrectObjectTypeException _) {
      // To the user, the same as a name that is not there.
    }
    throw new SkillmoatException(
        "unknown git revision: " + ref, "in a shallow clone, as in CI, fetch it first");
  }
}
