package dev.skillmoat.gate.guard.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** The script that every agent's hook calls. It starts Java directly, and so never builds. */
public final class HookScript {
  private static final String NAME = "guard-hook";

  private final UserDirs dirs;

  public HookScript(UserDirs dirs) {
    this.dirs = dirs;
  }

  public Path file() {
    return dirs.data().resolve(NAME).toAbsolutePath();
  }

  /** {@code guard} is the words that run the guard. */
  public void write(List<String> guard, StoreFile store) {
    AtomicFile.write(file(), text(guard, store).getBytes(UTF_8));
    try {
      // OpenClaw runs no policy that others could change.
      for (Path path : List.of(file(), dirs.data())) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("make " + file() + " executable", e);
    }
  }

  /** Whether it is what {@link #write} would write now. */
  boolean isCurrent(List<String> guard, StoreFile store) {
    try {
      return Files.isExecutable(file()) && Files.readString(file()).equals(text(guard, store));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** The line for an agent's shell. It refuses even when the script itself is gone. */
  String command(Agent agent) {
    return quoted(file()) + " --agent " + agent.id() + " || exit 2";
  }

  /** Whether a hook calls this script, or one that was written for another home. */
  static boolean isCalledBy(String command) {
    return command.contains("/skillmoat/" + NAME);
  }

  private String text(List<String> guard, StoreFile store) {
    List<String> words = new ArrayList<>(guard);
    words.addAll(List.of("--trust-store", store.path().toAbsolutePath().toString()));
    return """
    #!/bin/sh
    # Written by 'skillmoat guard install'. A project can set its agent's environment, so nothing
    # that decides what is trusted is taken from there.
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS LD_PRELOAD LD_LIBRARY_PATH
    export LC_ALL=C.UTF-8 PATH=/usr/bin:/bin:/usr/local/bin:/opt/homebrew/bin:/run/current-system/sw/bin
    export HOME=%s
    export XDG_CONFIG_HOME=%s XDG_CACHE_HOME=%s
    export XDG_DATA_HOME=%s XDG_STATE_HOME=%s
    %s "$@"
    case $? in 0) exit 0 ;; 2) exit 2 ;; esac
    # An agent takes any other exit code for consent.
    echo %s >&2
    exit 2
    """
        .formatted(
            quoted(dirs.home().toAbsolutePath()),
            above(dirs.config()),
            above(dirs.cache()),
            above(dirs.data()),
            above(dirs.state()),
            String.join(" ", words.stream().map(HookScript::quoted).toList()),
            quoted(Guard.FAILED));
  }

  private static String above(Path own) {
    return quoted(own.toAbsolutePath().resolveSibling(""));
  }

  private static String quoted(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }
}
