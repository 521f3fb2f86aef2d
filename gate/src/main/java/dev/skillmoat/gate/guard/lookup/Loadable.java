package dev.skillmoat.gate.guard.lookup;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Something that is approved or refused as one.
 *
 * @param path where the agent finds it, which may be a link
 * @param name what the agent calls it; a stranger's text
 */
public record Loadable(Path path, Kind kind, String name) {

  /** How the agent came by it. */
  public enum Kind {
    /** A folder among the agent's skills, whether or not it is a plugin too. */
    SKILL,
    /** One Markdown file that is called like a skill. */
    COMMAND,
    /** A plugin or an extension in a folder that the agent manages. */
    PLUGIN
  }

  /** The skill or command file at a path. */
  public static Loadable at(Path path) {
    Kind kind = Files.isDirectory(path) ? Kind.SKILL : Kind.COMMAND;
    return new Loadable(path, kind, String.valueOf(path.getFileName()));
  }
}
