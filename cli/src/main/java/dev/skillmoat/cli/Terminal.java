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
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * What a command sees of its process. Tests supply their own.
 *
 * @param isTerminal whether a standard stream, by its number, is a terminal; asked only on need
 */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    Path workingFolder,
    IntPredicate isTerminal) {

  /** A terminal whose three streams are all terminals, or none. */
  public Terminal(
      InputStream in,
      PrintStream out,
      PrintStream err,
      Map<String, String> environment,
      Path workingFolder,
      Supplier<Boolean> interactive) {
    this(in, out, err, environment, workingFolder, _ -> interactive.get());
  }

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
        Terminal::isProcessTerminal);
  }

  // The launcher knows of each stream. Java knows only whether both input and output are terminals.
  private static boolean isProcessTerminal(int stream) {
    String terminals = System.getProperty("skillmoat.terminals");
    return terminals != null
        ? terminals.indexOf('0' + stream) >= 0
        : Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
  }

  /** Whether a person can be asked a question. */
  public Supplier<Boolean> interactive() {
    return () -> isTerminal.test(0) && (isTerminal.test(1) || isTerminal.test(2));
  }

  public UserDirs dirs() {
    return UserDirs.from(environment);
  }

  /** A path that the user typed. */
  public Path path(String typed) {
    return workingFolder.resolve(typed);
  }

  /** Whether results may be coloured. */
  public boolean wantsColour() {
    return environment.getOrDefault("NO_COLOR", "").isEmpty() && takesEscapes(1);
  }

  /** Whether progress may be drawn, and drawn over, on standard error. */
  public boolean wantsProgress() {
    return takesEscapes(2);
  }

  private boolean takesEscapes(int stream) {
    return !"dumb".equals(environment.get("TERM")) && isTerminal.test(stream);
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
