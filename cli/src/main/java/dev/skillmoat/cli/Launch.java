package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How this process was started, so that a hook can start another.
 *
 * @param launcher the {@code skillmoat} script, unless Java was called directly
 */
public record Launch(Optional<Path> launcher, Path java, String classPath) {

  public static Launch current() {
    return new Launch(
        Optional.ofNullable(System.getProperty("skillmoat.launcher")).map(Path::of),
        Path.of(System.getProperty("java.home"), "bin", "java"),
        System.getProperty("java.class.path"));
  }

  /**
   * The words that run a command without the launcher. They keep working after a rebuild. Java
   * exits with 1 if it cannot start, which the caller must take for a failure.
   */
  public List<String> javaCommand(String command) {
    if (launcher.isEmpty()) {
      return List.of(java.toString(), "-cp", classPath, Main.class.getName(), command);
    }
    try {
      Process script =
          new ProcessBuilder(launcher.get().toString(), "--java-command", command)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      String words = new String(script.getInputStream().readAllBytes(), UTF_8);
      if (script.onExit().join().exitValue() != 0) {
        throw new IOException("it failed");
      }
      return words.lines().toList();
    } catch (IOException e) {
      throw SkillmoatException.cannot("run " + launcher.get(), e);
    }
  }
}
