package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The files of a project that git or an agent obeys later, outside the sandbox. */
final class ProtectedFiles {
  /** Read-only at any depth. At the top of a writable folder they cannot be made, either. */
  static final List<String> SETTINGS =
      List.of(
          ".git",
          ".claude",
          ".agents",
          ".codex",
          ".gemini",
          ".cursor",
          ".opencode",
          ".vscode",
          ".mcp.json",
          ".github/skills");

  /** Read-only at any depth, where they exist. */
  static final List<String> OTHERS =
      List.of(
          ".openclaw",
          ".copilot",
          ".claude-plugin",
          ".husky",
          ".githooks",
          ".cursorrules",
          ".github/hooks",
          ".github/copilot-instructions.md",
          "opencode.json",
          "skillmoat.lock",
          "AGENTS.md",
          "CLAUDE.md",
          "CLAUDE.local.md",
          "GEMINI.md");

  /** OpenClaw's skill folder. Deeper down, the name is too common to mean that. */
  private static final String SKILLS = "skills";

  /** Each is a mount, and the time to set mounts up grows with the square of their number. */
  private static final int MOST = 500;

  private ProtectedFiles() {}

  /** Whether the folder is itself one of these, or inside one. A worktree's is a project. */
  static boolean covers(Path folder) {
    for (Path step = folder; step != null; step = step.getParent()) {
      for (String name : SETTINGS) {
        if (step.endsWith(name)) {
          return true;
        }
      }
      if (Files.exists(step.resolve(".git"))) {
        return false;
      }
    }
    return false;
  }

  /** What must stay as it is in these folders. Some are links, and some do not exist. */
  static List<Path> within(List<Path> writable, Caller caller) throws IOException {
    Set<Path> kept = new TreeSet<>();
    for (Path folder : writable) {
      if (Files.isDirectory(folder)) {
        kept.addAll(search(folder));
        for (String name : SETTINGS) {
          kept.add(firstGap(folder, name));
        }
        if (Files.exists(folder.resolve(SKILLS))) {
          kept.add(folder.resolve(SKILLS));
        }
      }
    }
    for (Path path : List.copyOf(kept)) {
      addLinkTargets(path, kept);
    }
    kept.addAll(RealPaths.of(caller.settings()));
    List<Path> outermost = new ArrayList<>();
    for (Path path : kept) {
      if (RealPaths.isUnder(path, writable)
          && !writable.contains(path)
          && !RealPaths.isUnder(path, outermost)) {
        outermost.add(path);
      }
      if (outermost.size() > MOST) {
        throw new SkillmoatException(
            "cannot keep more than " + MOST + " repositories and agent settings read-only",
            "run this from one project's folder");
      }
    }
    return List.copyOf(outermost);
  }

  /** The path, or the first part of it that is not a plain folder. */
  private static Path firstGap(Path folder, String name) throws IOException {
    Path path = folder;
    for (Path part : Path.of(name)) {
      path = path.resolve(part);
      if (!Files.isDirectory(path, NOFOLLOW_LINKS) || Placeholder.isOne(path)) {
        break;
      }
    }
    return path;
  }

  // Installers link a skill, or a whole skill folder, to its one real copy.
  private static void addLinkTargets(Path path, Set<Path> kept) throws IOException {
    if (Files.isSymbolicLink(path)) {
      kept.add(RealPaths.of(path.resolveSibling(Files.readSymbolicLink(path))));
    }
    Path skills = path.endsWith(SKILLS) ? path : path.resolve(SKILLS);
    if (Files.isDirectory(skills) && Files.isReadable(skills)) {
      kept.add(RealPaths.of(skills));
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(skills)) {
        for (Path entry : entries) {
          if (Files.isSymbolicLink(entry)) {
            kept.add(RealPaths.of(entry));
          }
        }
      }
    }
  }

  // Unlike Java, find learns a file's type from its folder, and so needs no call for each file.
  private static List<Path> search(Path folder) throws IOException {
    List<String> find = new ArrayList<>(List.of("/usr/bin/env", "find", ".", "(", "-false"));
    for (List<String> names : List.of(SETTINGS, OTHERS)) {
      for (String name : names) {
        boolean nested = name.contains("/");
        find.addAll(List.of("-o", nested ? "-path" : "-name", nested ? "*/" + name : name));
      }
    }
    find.addAll(List.of(")", "-print0", "-prune", "-o", "-name", "node_modules", "-prune"));
    var builder = new ProcessBuilder(find).directory(folder.toFile());
    builder.environment().clear();
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String listing = new String(process.getInputStream().readAllBytes(), UTF_8);
    // Exit 1 means a folder that cannot be read, which is usual.
    if (Supervisor.exitCode(process) > 1) {
      throw new IOException("the program find did not run");
    }
    List<Path> found = new ArrayList<>();
    for (String name : listing.split("\0", -1)) {
      if (!name.isEmpty()) {
        found.add(folder.resolve(name).normalize());
      }
    }
    return found;
  }
}
