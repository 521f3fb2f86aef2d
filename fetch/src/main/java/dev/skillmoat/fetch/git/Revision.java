package dev.skillmoat.fetch.git;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.jspecify.annotations.Nullable;

/** A file or folder of a local checkout, as it was at some commit. */
public final class Revision implements AutoCloseable {
  private record Blob(ObjectId id, boolean link) {}

  private final Repository repository;
  private final String name;
  private final Map<String, Blob> blobs = new HashMap<>();

  private Revision(Repository repository, String name) {
    this.repository = repository;
    this.name = name;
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
      Isolation.install();
      var builder = new FileRepositoryBuilder().setWorkTree(top.toFile()).setMustExist(true);
      var revision = new Revision(builder.build(), String.valueOf(target.getFileName()));
      try {
        revision.list(top.relativize(target).toString(), ref);
      } catch (IOException | RuntimeException e) {
        revision.close();
        throw e;
      }
      return revision;
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + typed + " at " + ref, e);
    }
  }

  /** The skills that were there, if any. Each is read on need, until this is closed. */
  public Discovery discover(String shown, List<String> excludeGlobs) {
    if (blobs.containsKey("") && blobs.get("").link()) {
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
    // Names alone say where the skills are, so a large repository's other files stay unread.
    List<SkillFile> names = blobs.keySet().stream().map(path -> SkillFile.of(path, "")).toList();
    Discovery outline = Discovery.ofFiles(shown, names, excludeGlobs);
    List<Entry> entries =
        outline.entries().stream()
            .map(e -> new Entry(e.path(), e.relativePath(), e.kind(), 0, () -> filled(e)))
            .toList();
    return new Discovery(entries, outline.excluded(), outline.looseFiles());
  }

  @Override
  public void close() {
    repository.close();
  }

  private static @Nullable Path checkoutOf(Path path) {
    Path folder = path;
    while (folder != null && !Files.exists(folder.resolve(".git"))) {
      folder = folder.getParent();
    }
    return folder;
  }

  private void list(String path, String ref) throws IOException {
    try (var walk = new TreeWalk(repository)) {
      walk.addTree(tree(ref));
      walk.setRecursive(true);
      if (!path.isEmpty()) {
        walk.setFilter(PathFilter.create(path));
      }
      int prefix = path.isEmpty() ? 0 : path.length() + 1;
      while (walk.next()) {
        String found = walk.getPathString();
        String inside = found.substring(Math.min(prefix, found.length()));
        if (!FileMode.GITLINK.equals(walk.getRawMode(0))) {
          blobs.put(
              Normalizer.normalize(inside, Normalizer.Form.NFC),
              new Blob(walk.getObjectId(0), FileMode.SYMLINK.equals(walk.getRawMode(0))));
        }
      }
    }
  }

  private ObjectId tree(String ref) throws IOException {
    try {
      ObjectId tree = repository.resolve(ref + "^{tree}");
      if (tree != null) {
        return tree;
      }
    } catch (RevisionSyntaxException | MissingObjectException _) {
      // To the user, the same as a name that is not there.
    }
    throw new SkillmoatException(
        "unknown git revision: " + ref, "in a shallow clone, as in CI, fetch it first");
  }

  private Skill filled(Entry outline) {
    String prefix = outline.relativePath().isEmpty() ? "" : outline.relativePath() + "/";
    Skill empty = outline.load();
    Map<String, Blob> own = new HashMap<>();
    for (List<SkillFile> files : List.of(empty.files(), empty.uncovered())) {
      for (SkillFile file : files) {
        own.computeIfAbsent(file.path(), path -> blobs.get(prefix + path));
      }
    }
    return Skill.of(outline.path(), read(own));
  }

  /** A file past the limit is left out, which can only make more of a later version look new. */
  private List<SkillFile> read(Map<String, Blob> wanted) {
    List<SkillFile> files = new ArrayList<>();
    long room = Limits.EXPANDED_BYTES;
    try (var reader = repository.newObjectReader()) {
      for (Map.Entry<String, Blob> file : wanted.entrySet()) {
        var loader = reader.open(file.getValue().id());
        if (loader.getSize() <= room) {
          byte[] bytes = loader.getCachedBytes((int) room);
          room -= bytes.length;
          files.add(
              file.getValue().link()
                  ? SkillFile.link(file.getKey(), new String(bytes, UTF_8))
                  : SkillFile.of(file.getKey(), bytes));
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read the old version from git", e);
    }
    return files;
  }
}
