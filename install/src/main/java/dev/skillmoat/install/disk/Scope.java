package dev.skillmoat.install.disk;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.install.lock.Lock;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.RealPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A project, or the user's home: a lock file, and the agents' folders that it speaks of. */
public final class Scope {
  private final Session session;
  private final UserDirs dirs;
  private final Path workingFolder;
  private final Path root;
  private final boolean global;
  private final Map<Agent, Path> folders = new ConcurrentHashMap<>();

  private Scope(Session session, Path root) {
    this.session = session;
    this.dirs = session.dirs();
    this.workingFolder = RealPath.of(session.folder());
    this.root = root;
    this.global = root.equals(RealPath.of(dirs.home()));
  }

  public static Scope global(Session session) {
    return new Scope(session, RealPath.of(session.dirs().home()));
  }

  /** The nearest folder with a lock file within the same git checkout, or else the working one. */
  public static Scope project(Session session) {
    Path here = RealPath.of(session.folder());
    Path locked = null;
    for (Path folder = here; folder != null; folder = folder.getParent()) {
      if (locked == null && Files.exists(folder.resolve(Lock.FILE))) {
        locked = folder;
      }
      if (Files.exists(folder.resolve(".git"))) {
        return new Scope(session, locked == null ? here : locked);
      }
    }
    return new Scope(session, here);
  }

  public boolean isGlobal() {
    return global;
  }

  public Path root() {
    return root;
  }

  public Path lockFile() {
    Path file = (global ? dirs.config() : root).resolve(Lock.FILE);
    inside(file);
    return file;
  }

  /** The real folders that these agents' skills are installed in, each once. */
  public List<Path> folders(Collection<Agent> agents) {
    Set<Path> distinct = new LinkedHashSet<>();
    for (Agent agent : agents) {
      distinct.add(folders.computeIfAbsent(agent, _ -> inside(foldersOf(agent).getFirst())));
    }
    return List.copyOf(distinct);
  }

  /** The real folders here that any agent reads, less those that lead elsewhere. */
  public Set<Path> allFolders() {
    Set<Path> all = new LinkedHashSet<>();
    for (Agent agent : Agent.values()) {
      foldersOf(agent).stream().map(RealPath::of).filter(this::holds).forEach(all::add);
    }
    return all;
  }

  /**
   * The agents that this project is set up for, or else those that the user has. With no sign of
   * any, the two whose project folders all the others read too.
   */
  public Set<Agent> detectAgents() {
    Path home = RealPath.of(dirs.home());
    for (Path top : List.of(root, home)) {
      Set<Agent> found = EnumSet.noneOf(Agent.class);
      for (Agent agent : Agent.values()) {
        if (signs(agent).stream().map(top::resolve).anyMatch(Files::isDirectory)
            || (top.equals(home) && Files.isDirectory(session.settingsFolder(agent)))) {
          found.add(agent);
        }
      }
      if (!found.isEmpty()) {
        return found;
      }
    }
    return EnumSet.of(Agent.CLAUDE_CODE, Agent.CODEX);
  }

  /** A typed source as this scope's lock file names it: a path starts from the project's top. */
  public Source fromTop(Source typed) {
    if (!typed.isOnDisk()) {
      return typed;
    }
    Path place = RealPath.ofLink(workingFolder.resolve(typed.location()));
    if (global || (typed.location().startsWith("/") && !place.startsWith(root))) {
      return typed.at(place.toString());
    }
    String relative = root.relativize(place).toString();
    return typed.at(relative.isEmpty() ? "." : place.startsWith(root) ? "./" + relative : relative);
  }

  /** A source with no relative path, by which two can be compared. */
  public Source absolute(Source source) {
    return source.isOnDisk()
        ? source.at(root.resolve(source.location()).normalize().toString())
        : source;
  }

  /** A path as short as it can be for the user. */
  public String shown(Path path) {
    return (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path).toString();
  }

  /** The file by which installs here take turns. */
  Path turnFile() {
    return (global ? dirs.config() : root).resolve(".skillmoat-busy");
  }

  private List<Path> foldersOf(Agent agent) {
    if (!global) {
      return agent.projectFolders(root);
    }
    // A variable such as CLAUDE_CONFIG_DIR moves an agent's own folder, but not the shared one.
    Path own = session.settingsFolder(agent).resolve("skills");
    return agent.userFolders(root).stream()
        .map(folder -> folder.startsWith(root.resolve(".agents")) ? folder : own)
        .toList();
  }

  private Path inside(Path path) {
    Path real = RealPath.of(path);
    if (!holds(real)) {
      throw new SkillmoatException(
          shown(path) + " is behind a link that leads to " + real,
          "a project's skills stay among its files; for your own folders, give --global");
    }
    return real;
  }

  private boolean holds(Path real) {
    return global
        || (real.startsWith(root)
            && !real.equals(root)
            && !("/" + root.relativize(real) + "/").contains("/.git/"));
  }

  // A project's "skills" and ".github" say nothing of which agent it is for.
  private static List<String> signs(Agent agent) {
    List<String> signs = new ArrayList<>();
    for (Path folder : agent.userFolders(Path.of(""))) {
      if (agent == Agent.CODEX || !folder.startsWith(".agents")) {
        signs.add(String.valueOf(folder.getParent()));
      }
    }
    switch (agent) {
      case COPILOT -> signs.add(".github/skills");
      case OPENCODE -> signs.add(".opencode");
      default -> {}
    }
    return signs;
  }
}
