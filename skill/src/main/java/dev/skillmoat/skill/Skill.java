package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A skill's files as they were read, once. Immutable and safe to share between threads. */
public final class Skill {
  private final String location;
  private final List<SkillFile> files;
  private final List<SkillFile> uncovered;
  private final Map<String, SkillFile> byPath = new HashMap<>();
  private final List<Problem> problems;
  private final String digest;
  private volatile @Nullable Frontmatter frontmatter;

  private Skill(String location, Collection<SkillFile> read, List<Problem> problems) {
    List<SkillFile> sorted = new ArrayList<>(read);
    sorted.sort(Comparator.comparing(SkillFile::path, Digest.PATH_ORDER));
    List<SkillFile> inside = new ArrayList<>();
    List<SkillFile> outside = new ArrayList<>();
    for (SkillFile file : sorted) {
      (Digest.covers(file) ? inside : outside).add(file);
      byPath.put(file.path(), file);
    }
    this.location = location;
    this.files = List.copyOf(inside);
    this.uncovered = List.copyOf(outside);
    this.problems = List.copyOf(problems);
    this.digest = Digest.of(files);
  }

  /** A skill of these files. {@code location} says where they came from, for people to read. */
  public static Skill of(String location, Collection<SkillFile> files) {
    return new Skill(location, files, List.of());
  }

  /** A skill that is one {@code SKILL.md}. */
  public static Skill ofText(String location, String text) {
    return of(location, List.of(SkillFile.of("SKILL.md", text)));
  }

  /** Reads a folder, which may itself be a link. */
  public static Skill read(Path folder) {
    List<SkillFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
      for (Path path : paths.toList()) {
        String name = folder.toRealPath().relativize(path).toString();
        if (Files.isSymbolicLink(path)) {
          files.add(SkillFile.link(name, Files.readSymbolicLink(path).toString()));
        } else if (Files.isRegularFile(path)) {
          files.add(SkillFile.of(name, Files.readAllBytes(path)));
        }
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + folder, e);
    }
    return of(folder.toString(), files);
  }

  public String location() {
    return location;
  }

  /** The frontmatter's name, or else the folder's. A stranger's text. */
  public String name() {
    String declared = frontmatter().name();
    return declared.isEmpty() ? location.substring(location.lastIndexOf('/') + 1) : declared;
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

  /** The top-level {@code SKILL.md}, in any letter case. A plugin may have none. */
  public Optional<SkillFile> entry() {
    for (SkillFile file : files) {
      if (file.path().equalsIgnoreCase("SKILL.md")) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  public Frontmatter frontmatter() {
    Frontmatter parsed = frontmatter;
    if (parsed == null) {
      parsed = Frontmatter.parse(entry().map(SkillFile::text).orElse(""));
      frontmatter = parsed;
    }
    return parsed;
  }

  /** Empty for a skill that may be signed, pinned or installed. */
  public List<Problem> problems() {
    return problems;
  }

  /** {@code sha256:} and 64 hexadecimal digits. */
  public String digest() {
    return digest;
  }
}
