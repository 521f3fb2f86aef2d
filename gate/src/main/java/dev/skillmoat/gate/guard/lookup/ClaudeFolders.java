package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The {@code .claude} folders of one Claude Code session. */
public final class ClaudeFolders {
  private static final String NAME = ".claude";

  private final Session session;
  private final Path start;

  public ClaudeFolders(Session session) {
    this.session = session;
    this.start = session.variable("CLAUDE_PROJECT_DIR", session.folder());
  }

  /** Where an organisation puts its settings. */
  public static Path organisation() {
    return Path.of(
        System.getProperty("os.name").startsWith("Mac")
            ? "/Library/Application Support/ClaudeCode"
            : "/etc/claude-code");
  }

  /** The folder in which the session began; its working folder moves with each {@code cd}. */
  Path start() {
    return start;
  }

  Path managed() {
    return organisation().resolve(NAME);
  }

  Path personal() {
    return session.settingsFolder(Agent.CLAUDE_CODE);
  }

  List<Path> project() {
    return upFrom(start);
  }

  /** Those that it always reads, in the order in which they win. */
  List<Path> standard() {
    Set<Path> folders = new LinkedHashSet<>(List.of(managed(), personal()));
    folders.addAll(project());
    return List.copyOf(folders);
  }

  /** Those that it may read as well: of added folders, and of a worktree's main checkout. */
  List<Path> added() {
    List<Path> folders = new ArrayList<>(upFrom(session.folder()));
    for (Path folder : arguments("--add-dir")) {
      folders.add(folder.resolve(NAME));
    }
    for (Path folder : project()) {
      mainCheckout(folder.resolveSibling(".git"))
          .ifPresent(main -> folders.add(main.resolve(NAME)));
    }
    return folders;
  }

  /** Those that it reads once it touches a file beside them. */
  List<Path> nested() {
    return Folders.below(start, NAME);
  }

  /** The folders after an option on the agent's command line, which no hook input repeats. */
  List<Path> arguments(String option) {
    List<Path> folders = new ArrayList<>();
    boolean after = false;
    for (String word : commandLine()) {
      if (word.startsWith(option + "=")) {
        folders.add(start.resolve(word.substring(option.length() + 1)).normalize());
      } else if (after && !word.isEmpty() && Files.isDirectory(start.resolve(word))) {
        folders.add(start.resolve(word).normalize());
      }
      after = word.startsWith("-") ? word.equals(option) : after;
    }
    return folders;
  }

  private List<String> commandLine() {
    try {
      long pid = Long.parseLong(session.environment().getOrDefault("CLAUDE_PID", ""));
      return ProcessHandle.of(pid)
          .flatMap(agent -> agent.info().arguments())
          .map(List::of)
          .orElse(List.of());
    } catch (NumberFormatException notSet) {
      return List.of();
    }
  }

  private List<Path> upFrom(Path from) {
    List<Path> folders = new ArrayList<>();
    Path home = session.dirs().home();
    for (Path folder = from; folder != null && !folder.equals(home); folder = folder.getParent()) {
      folders.add(folder.resolve(NAME));
      if (Files.exists(folder.resolve(".git"))) {
        break;
      }
    }
    return folders;
  }

  private static Optional<Path> mainCheckout(Path git) {
    try {
      String pointer = Files.isRegularFile(git) ? Files.readString(git) : "";
      int end = pointer.indexOf("/.git/worktrees/");
      return pointer.startsWith("gitdir: ") && end > 0
          ? Optional.of(git.resolveSibling(pointer.substring("gitdir: ".length(), end)))
          : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
