package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Discovery.Entry;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/** A file or folder of a local checkout, as it was at some commit. */
public final class Revision implements AutoCloseable {
  private final Tree tree;
  private final String name;
  private final Map<String, Tree.Blob> blobs = new HashMap<>();

  private Revision(Tree tree, String name) {
    this.tree = tree;
    this.name = name;
    tree.blobs().forEach(blob -> blobs.put(blob.path(), blob));
  }

  /** Lists the files that a target had at {@code ref}. */
  public static Revision of(Path workingFolder, String typed, String ref) {
    try {
      // The user's own checkout comes first, and by name: a repository or link that came with
      // the scanned files could otherwise supply a past in which they were always there.
      Path here = workingFolder.toRealPath();
      Path target = here.resolve(typed).normalize();
      Path top = checkoutOf(here);
      if (top == null || !target.startsWith(top)) {
        target = target.toRealPath();
        top = checkoutOf(target);
      }
      if (top == null) {
        throw new SkillmoatException(typed + " is in no git repository");
      }
      Repository repository = Isolation.open(top);
      try {
        Tree tree =
            Tree.of(repository, Tree.commit(repository, ref), top.relativize(target).toString());
        return new Revision(tree, String.valueOf(target.getFileName()));
      } catch (IOException | RuntimeException e) {
        repository.close();
        throw e;
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + typed + " at " + ref, e);
    }
  }

  /** The skills that were there, if any. Each is read on need, until this is closed. */
  public Discovery discover(String shown, List<String> excludeGlobs) {
    if (blobs.containsKey("") && blobs.get("").isLink()) {
      return new Discovery(List.of(), List.of(), 0);
    } else if (blobs.containsKey("")) {
      List<SkillFile> file = read(Map.of(name, blobs.get("")));
      if (!file.isEmpty() && Archive.Format.of(file.getFirst().bytes()).isPresent()) {
        return Discovery.ofBytes(
            shown, file.getFirst().bytes(), Limits.EXPANDED_BYTES, excludeGlobs);
      }
      var only = new Entry(shown, "", Discovery.Kind.FILE, 0, () -> Skill.of(shown, file));
      return new Discovery(List.of(only), List.of(), 0);
    }
    Discovery outline = tree.outline(shown, excludeGlobs);
    List<Entry> entries =
        outline.entries().stream()
            .map(e -> new Entry(e.path(), e.relativePath(), e.kind(), 0, () -> filled(e)))
            .toList();
    return new Discovery(entries, outline.excluded(), outline.looseFiles());
  }

  @Override
  public void close() {
    tree.repository().close();
  }

  private static @Nullable Path checkoutOf(Path path) {
    Path folder = path;
    while (folder != null && !Files.exists(folder.resolve(".git"))) {
      folder = folder.getParent();
    }
    return folder;
  }

  private Skill filled(Entry outline) {
    String prefix = outline.relativePath().isEmpty() ? "" : outline.relativePath() + "/";
    Map<String, Tree.Blob> own = new HashMap<>();
    for (String path : Tree.filesOf(outline)) {
      own.computeIfAbsent(path, _ -> blobs.get(prefix + path));
    }
    return Skill.of(outline.path(), read(own));
  }

  /** A file past the limit is left out, which can only make more of a later version look new. */
  private List<SkillFile> read(Map<String, Tree.Blob> wanted) {
    List<SkillFile> files = new ArrayList<>();
    long room = Limits.EXPANDED_BYTES;
    try (var reader = tree.repository().newObjectReader()) {
      for (Map.Entry<String, Tree.Blob> file : wanted.entrySet()) {
        var loader = reader.open(file.getValue().id());
        if (loader.getSize() <= room) {
          byte[] bytes = loader.getCachedBytes((int) room);
          room -= bytes.length;
          files.add(file.getValue().holding(file.getKey(), bytes));
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the old version from git", e);
    }
    return files;
  }
}
