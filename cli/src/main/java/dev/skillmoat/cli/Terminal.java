package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.UserDirs;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a command sees of its process. Tests supply their own.
 *
 * @param interactive whether a person can be asked a question; asked only on need, as it is slow
 */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    Path workingFolder,
    Supplier<Boolean> interactive) {

  static Terminal ofProcess() {
    return new Terminal(
        System.in,
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
            false,
            UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        System.getenv(),
        Path.of(""),
        () -> Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent());
  }

  public UserDirs dirs() {
    return UserDirs.from(environment);
  }

  /** A path that the user typed. */
  public Path path(String typed) {
    return workingFolder.resolve(typed);
  }

  public boolean wantsColour() {
    return environment.getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(environment.get("TERM"))
        && interactive.get();
  }

  /** Prints a result as JSON. */
  public void json(Object value) {
    out.writeBytes(Json.pretty(value));
  }

  /** Prints a failure and its hint. */
  public void error(SkillmoatException failure) {
    out.flush();
    err.println("error: " + Text.printable(failure.getMessage()));
    if (!failure.hint().isEmpty()) {
      err.println("hint: " + Text.printable(failure.hint()));
    }
  }
}
