package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Discovery.Entry;
import dev.skillmoat.skill.Discovery.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells a folder from an archive and a single file, and opens each for the search. */
final class Targets {
  private static final List<String> ARCHIVE_ENDINGS =
      List.of(
          ".zip", ".skill", ".tar.gz", ".tgz", ".tar", ".gz", ".7z", ".rar", ".xz", ".bz2", ".zst");
  private static final int MAX_SHARED_PROBLEMS = 200;

  private Targets() {}

  static Discovery path(Path target, String shown, Excludes excludes, Set<Path> seen) {
    try {
      DiskItem item = DiskItem.behind(target);
      if (item.type() == Item.Type.FOLDER) {
        return new Search(Origin.folder(shown, List.of()), excludes, seen).through(item);
      } else if (item.type() == Item.Type.SPECIAL) {
        throw new SkillmoatException(
            "cannot read " + shown + ": it is a FIFO, socket or device",
            "to read from a pipe, give - as the target");
      }
      requireWithin(shown, item.size(), Limits.EXPANDED_BYTES);
      String name = Names.last(target.toString());
      SkillFile file = item.read(name);
      if (Archive.Format.of(file.bytes()).isPresent() || !stem(name).equals(name)) {
        return archive(shown, file.bytes(), Limits.EXPANDED_BYTES, excludes);
      }
      if (!name.equalsIgnoreCase(Names.ENTRY)) {
        return single(shown, name, file, 0);
      }
      Item folder = DiskItem.behind(target.toAbsolutePath().resolveSibling("."));
      return single(shown, folder.name(), file, folder.children().size() - 1);
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + shown, e);
    }
  }

  static Discovery bytes(String shown, byte[] bytes, long maxBytes, Excludes excludes) {
    requireWithin(shown, bytes.length, maxBytes);
    if (Archive.Format.of(bytes).isPresent()
        || Archive.isGzip(bytes)
        || !stem(shown).equals(shown)) {
      return archive(shown, bytes, maxBytes, excludes);
    }
    return single(shown, Names.last(shown), SkillFile.of(Names.ENTRY, bytes), 0);
  }

  private static Discovery single(String shown, String name, SkillFile file, int beside) {
    if (file.bytes().length < 16 && Text.decode(file.bytes()).isBlank()) {
      throw new SkillmoatException("no skill found in " + shown + ": it is empty");
    }
    var skill = new Skill(shown, name, file.path(), List.of(file), List.of());
    return new Discovery(
        List.of(new Entry(shown, "", Kind.FILE, file.bytes().length, () -> skill)),
        List.of(),
        beside);
  }

  private static Discovery archive(String shown, byte[] bytes, long maxBytes, Excludes excludes) {
    Archive.Format format =
        Archive.Format.of(bytes)
            .orElseThrow(() ->
                new SkillmoatException(
                    "cannot read " + shown + ": it is not a zip, tar or tar.gz archive"));
    Archive archive = Archive.read(format, bytes, maxBytes, Limits.ARCHIVE_MEMBERS);
    List<Problem> problems = new ArrayList<>(archive.problems());
    Item top = MemoryItem.folder(stem(Names.last(shown)), archive.files(), problems);
    var origin = Origin.archive(shown, problems.stream().limit(MAX_SHARED_PROBLEMS).toList());
    Discovery found = new Search(origin, excludes, new HashSet<>()).through(top);
    if (found.entries().isEmpty() && !problems.isEmpty()) {
      throw new SkillmoatException("cannot read " + shown + ": " + problems.getFirst().message());
    }
    return found;
  }

  private static void requireWithin(String shown, long size, long maxBytes) {
    if (size > maxBytes) {
      throw new SkillmoatException(
          "cannot read " + shown + ": it is larger than " + Limits.inWords(maxBytes));
    }
  }

  /** The name less the ending that marks an archive. */
  private static String stem(String name) {
    for (String ending : ARCHIVE_ENDINGS) {
      if (name.toLowerCase(Locale.ROOT).endsWith(ending)) {
        return name.substring(0, name.length() - ending.length());
      }
    }
    return name;
  }
}
