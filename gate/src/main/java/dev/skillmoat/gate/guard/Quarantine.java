package dev.skillmoat.gate.guard;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Skills that were moved out of an agent's sight: for each, a folder with its files and a note. */
public final class Quarantine {
  private static final int SCHEMA = 1;
  private static final String NOTE = "note.json";

  /**
   * One thing in quarantine. Its texts may be a stranger's.
   *
   * @param files where it is now
   * @param origin where it was
   */
  public record Held(
      String name,
      Path files,
      Path origin,
      String digest,
      String standing,
      String reason,
      String time) {

    public Map<String, @Nullable Object> toJson() {
      return Json.object(
          "name", name,
          "origin", origin,
          "files", files,
          "digest", digest,
          "standing", standing,
          "reason", reason,
          "time", time);
    }
  }

  private final Path folder;

  public Quarantine(UserDirs dirs) {
    folder = dirs.data().resolve("quarantine");
  }

  /** The newest first. */
  public List<Held> list() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> cells = Files.list(folder)) {
      return cells
          .sorted(Comparator.reverseOrder())
          .filter(cell -> Files.exists(cell.resolve(NOTE)))
          .map(Quarantine::read)
          .filter(held -> Files.exists(held.files, NOFOLLOW_LINKS))
          .toList();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + folder, e);
    }
  }

  /** Puts it back, unless something else has taken its place. */
  public void restore(Held held) {
    try {
      Trees.move(held.files, held.origin);
    } catch (IOException e) {
      throw new SkillmoatException(
          "cannot restore " + held.origin + ": " + SkillmoatException.reason(e),
          "its files are still in " + held.files);
    }
    Trees.delete(held.files.resolveSibling("").resolveSibling(""));
  }

  /**
   * Moves a folder, a file, or a link without its target. The note comes first, so none is lost.
   */
  void take(Loadable loadable, Decision decision) {
    Path origin = loadable.path();
    try {
      Path cell =
          Files.createTempDirectory(
              Files.createDirectories(folder), System.currentTimeMillis() + "-");
      AtomicFile.write(
          cell.resolve(NOTE),
          Json.pretty(
              Json.object(
                  "schema", SCHEMA,
                  "name", loadable.name(),
                  "origin", origin,
                  "digest", decision.skill().digest(),
                  "standing", decision.standing().id(),
                  "reason", decision.reason(),
                  "time", TrustStore.now())));
      Path files = files(cell, origin);
      try {
        Trees.move(origin, files);
      } finally {
        if (!Files.exists(files, NOFOLLOW_LINKS)) {
          Trees.delete(cell);
        }
      }
    } catch (IOException e) {
      // Two agents that start together both try, and one of them finds it gone.
      if (Files.exists(origin, NOFOLLOW_LINKS)) {
        throw SkillmoatException.cannot("move " + origin + " to the quarantine", e);
      }
    }
  }

  private static Held read(Path cell) {
    Node note = Json.read(cell.resolve(NOTE));
    if (note.get("schema").asLong() > SCHEMA) {
      throw note.get("schema").mistake("a newer skillmoat wrote this");
    }
    Path origin = Path.of(note.get("origin").asString());
    return new Held(
        note.get("name").text(),
        files(cell, origin),
        origin,
        note.get("digest").text(),
        note.get("standing").text(),
        note.get("reason").text(),
        note.get("time").text());
  }

  private static Path files(Path cell, Path origin) {
    return cell.resolve("files").resolve(String.valueOf(origin.getFileName()));
  }
}
