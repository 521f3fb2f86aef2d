package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A skill's files as they were read, once. Immutable and safe to share between threads. */
public final class Skill {
  private final String location;
  private final String folderName;
  private final List<SkillFile> files;
  private final List<SkillFile> uncovered;
  private final Map<String, SkillFile> byPath = new HashMap<>();
  private final @Nullable SkillFile entry;
  private final List<Problem> problems;
  private final String digest;
  private volatile @Nullable Frontmatter frontmatter;

  Skill(
      String location,
      String folderName,
      String entryName,
      List<SkillFile> read,
      List<Problem> known) {
    List<SkillFile> sorted = new ArrayList<>(read);
    sorted.sort((a, b) -> Digest.PATH_ORDER.compare(a.path(), b.path()));
    List<SkillFile> inside = new ArrayList<>();
    List<SkillFile> outside = new ArrayList<>();
    List<Problem> found = new ArrayList<>(known);
    Names.check(sorted, found);
    var links = new Links(sorted);
    SkillFile named = null;
    for (SkillFile file : sorted) {
      (Digest.covers(file) ? inside : outside).add(file);
      byPath.put(file.path(), file);
      if (file.isLink()) {
        links.check(file, found);
      }
      if (named == null && file.path().equalsIgnoreCase(entryName)) {
        named = file;
      }
    }
    this.location = location;
    this.folderName = folderName;
    this.files = List.copyOf(inside);
    this.uncovered = List.copyOf(outside);
    this.entry =
        named != null && named.isLink() ? byPath.getOrDefault(links.resolve(named), named) : named;
    this.problems = List.copyOf(found);
    this.digest = Digest.of(files);
  }

  /** A skill of these files. {@code location} says where they came from, for people to read. */
  public static Skill of(String location, Collection<SkillFile> files) {
    List<Problem> problems = new ArrayList<>();
    Item folder = MemoryItem.folder(Names.last(location), files, problems);
    return SkillReader.read(folder, location, problems);
  }

  /** A skill that is one {@code SKILL.md}. */
  public static Skill ofText(String location, String text) {
    return of(location, List.of(SkillFile.of(Names.ENTRY, text)));
  }

  /** The one skill in an archive, or else a {@code SKILL.md} of these bytes. */
  public static Skill ofBytes(String location, byte[] bytes, long maxExpandedBytes) {
    return Discovery.ofBytes(location, bytes, maxExpandedBytes, List.of()).only(location);
  }

  /** Reads a folder, a single file or an archive of one skill. The path may itself be a link. */
  public static Skill read(Path path) {
    String location = path.toString().isEmpty() ? "." : path.toString();
    if (!Files.isDirectory(path)) {
      return Discovery.of(path, location, List.of()).only(location);
    }
    try {
      return SkillReader.read(DiskItem.behind(path), location, List.of());
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + location, e);
    }
  }

  public String location() {
    return location;
  }

  /** The frontmatter's name, or else the folder's. A stranger's text. */
  public String name() {
    String declared = frontmatter().name();
    return declared.isEmpty() ? folderName : declared;
  }

  /** The name of its folder, however that was typed, or of its archive less the extension. */
  public String folderName() {
    return folderName;
  }

  /** The files and links that the digest covers, in its order. */
  public List<SkillFile> files() {
    return files;
  }

  /** The files outside the digest: signatures, desktop litter, and what git would run. */
  public List<SkillFile> uncovered() {
    return uncovered;
  }

  /** A file, inside the digest or not. */
  public Optional<SkillFile> file(String path) {
    return Optional.ofNullable(byPath.get(path));
  }

  /**
   * The top-level {@code SKILL.md} in any letter case, or the file of this skill that it links to.
   * A plugin may have none.
   */
  public Optional<SkillFile> entry() {
    return Optional.ofNullable(entry);
  }

  public Frontmatter frontmatter() {
    Frontmatter parsed = frontmatter;
    if (parsed == null) {
      parsed = entry == null ? Frontmatter.parse("") : Frontmatter.of(entry);
      frontmatter = parsed;
    }
    return parsed;
  }

  /** Empty for a skill that may be signed, pinned or installed. */
  public List<Problem> problems() {
    return problems;
  }

  /** This skill, unless it has a problem: then a failure that names the first. */
  public Skill requireSound() {
    if (problems.isEmpty()) {
      return this;
    }
    int others = problems.size() - 1;
    throw new SkillmoatException(
        location
            + ": "
            + problems.getFirst().message()
            + (others == 0 ? "" : " (and " + Text.count(others, "other problem") + ")"),
        "such a skill can be scanned, but not signed, pinned or installed");
  }

  /** {@code sha256:} and 64 hexadecimal digits. */
  public String digest() {
    return digest;
  }

  /** The bytes of the files that the digest covers. */
  public long size() {
    long size = 0;
    for (SkillFile file : files) {
      size += file.bytes().length;
    }
    return size;
  }

  /** A tar.gz of a sound skill's files and signatures. The same files give the same bytes. */
  public byte[] pack() {
    return Packer.pack(shipped());
  }

  /** Why clients of the well-known index would refuse the packed skill, if they would. */
  public Optional<String> unfitForIndex() {
    return Packer.unfitForIndex(shipped());
  }

  /** Writes a sound skill's files and signatures into a folder that is new or empty. */
  public void writeTo(Path folder) {
    FolderWriter.write(shipped(), folder);
  }

  private List<SkillFile> shipped() {
    List<SkillFile> shipped = new ArrayList<>(requireSound().files);
    for (SkillFile file : uncovered) {
      if (Digest.SIGNATURE_FILES.contains(file.path())) {
        shipped.add(file);
      }
    }
    return shipped;
  }
}
