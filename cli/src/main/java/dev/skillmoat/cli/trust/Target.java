package dev.skillmoat.cli.trust;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A skill that the user named.
 *
 * @param shown its path as typed
 * @param path its folder, or its one file; null inside an archive
 */
public record Target(String shown, @Nullable Path path, Supplier<Skill> reader) {

  /** The skill, plugin or single file at a path; or else every one in that tree or archive. */
  public static List<Target> under(Terminal terminal, String typed, TrustStore store) {
    Path path = terminal.path(typed);
    if (String.valueOf(path.getFileName()).equalsIgnoreCase("SKILL.md")
        && Files.isRegularFile(path)) {
      return List.of(whole(typed, path.resolveSibling("")));
    }
    // A skill that has lost its SKILL.md must still be told from a folder of skills.
    if (Files.isDirectory(path) && (isSkill(path) || store.pinAt(path).isPresent())) {
      return List.of(whole(typed, path));
    }
    boolean onDisk = Files.isDirectory(path);
    List<Target> found = new ArrayList<>();
    String plugin = null;
    for (Discovery.Entry entry : Discovery.of(path, typed, List.of()).entries()) {
      String below = entry.relativePath().isEmpty() ? "" : entry.relativePath() + "/";
      if (entry.kind() == Discovery.Kind.AGENT_FILES
          || (plugin != null && below.startsWith(plugin))) {
        continue;
      }
      if (onDisk) {
        found.add(whole(entry.path(), path.resolve(entry.relativePath())));
        plugin = entry.kind() == Discovery.Kind.PLUGIN ? below : plugin;
      } else {
        found.add(
            new Target(
                entry.path(), entry.kind() == Discovery.Kind.FILE ? path : null, entry::load));
      }
    }
    if (found.isEmpty()) {
      throw new SkillmoatException("no skill found in " + typed + ": it has no SKILL.md");
    }
    return List.copyOf(found);
  }

  /** The one skill at a path: approving and signing never reach into a tree. */
  public static Target one(Terminal terminal, String typed, TrustStore store) {
    List<Target> found = under(terminal, typed, store);
    Target first = found.getFirst();
    boolean below =
        first.path != null
            && !first.path.equals(terminal.path(typed))
            && Files.isDirectory(terminal.path(typed));
    if (found.size() > 1 || below) {
      throw new SkillmoatException(
          typed + " is not a skill, but holds " + Text.count(found.size(), "skill"),
          "name a skill's own folder, such as " + first.shown);
    }
    return first;
  }

  public Skill read() {
    return reader.get();
  }

  private static Target whole(String shown, Path path) {
    return new Target(shown, path, () -> Skill.read(path));
  }

  private static boolean isSkill(Path folder) {
    return Files.exists(folder.resolve("SKILL.md"))
        || Digest.SIGNATURE_FILES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
  }
}
