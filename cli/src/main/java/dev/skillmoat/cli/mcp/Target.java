package dev.skillmoat.cli.mcp;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Discovery;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A folder or archive that a model named, and the skills in it. No refusal here quotes either. */
record Target(Path path, Discovery skills) {
  Target {
    if (skills.entries().isEmpty() || skills.entries().getFirst().kind() == Discovery.Kind.FILE) {
      throw new SkillmoatException("that path is not a folder or archive with a SKILL.md");
    }
  }

  /** Where the model's words lead. A {@code SKILL.md} stands for its folder. */
  static Path place(String typed, Terminal terminal) {
    if (typed.isBlank() || typed.contains("\0")) {
      throw new SkillmoatException("that is not a path");
    }
    Path path =
        typed.startsWith("~/")
            ? terminal.dirs().home().resolve(typed.substring(2))
            : terminal.path(typed).toAbsolutePath();
    if (!Files.exists(path)) {
      throw new SkillmoatException("there is nothing at that path, and no tool downloads");
    }
    boolean isEntry = "SKILL.md".equalsIgnoreCase(String.valueOf(path.getFileName()));
    return isEntry && Files.isRegularFile(path) ? path.resolveSibling("") : path;
  }

  /** The skill that is all that the path holds, so that an answer speaks for every file there. */
  Discovery.Entry oneSkill() {
    Discovery.Entry top = skills.entries().getFirst();
    String inside = top.relativePath().isEmpty() ? "" : top.relativePath() + "/";
    if (top.kind() != Discovery.Kind.SKILL
        || skills.looseFiles() > 0
        || (folder() != null && !inside.isEmpty())
        || !skills.entries().stream().allMatch(e -> (e.relativePath() + "/").startsWith(inside))) {
      throw new SkillmoatException("that path is not one skill alone: give a skill's own folder");
    }
    return top;
  }

  /** Null for an archive. */
  @Nullable Path folder() {
    return Files.isDirectory(path) ? path : null;
  }

  String folderName() {
    return folder() == null ? "" : String.valueOf(path.normalize().getFileName());
  }
}
