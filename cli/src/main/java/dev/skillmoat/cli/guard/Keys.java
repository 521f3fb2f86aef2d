package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads answers of one key, with no Enter where the terminal allows that. */
final class Keys {
  static final char QUIT = 'q';

  private static final int END_OF_INPUT = 4;

  private Keys() {}

  /** Waits for one of these keys. The end of input is {@link #QUIT}. */
  @SuppressWarnings("ReferenceEquality")
  static char ask(Terminal terminal, String question, String keys) {
    terminal.out().flush();
    terminal.err().print(question + " ");
    String saved = terminal.in() == System.in ? stty("-g") : "";
    if (saved.isEmpty()) {
      return read(terminal, keys);
    }
    // Ctrl-C must not leave the terminal without its echo.
    var restore = new Thread(() -> stty(saved));
    Runtime.getRuntime().addShutdownHook(restore);
    try {
      stty("-icanon", "-echo", "min", "1");
      return read(terminal, keys);
    } finally {
      stty(saved);
      Runtime.getRuntime().removeShutdownHook(restore);
    }
  }

  private static char read(Terminal terminal, String keys) {
    try {
      int key;
      // Capitals do not count: an arrow key sends one.
      do {
        key = terminal.in().read();
        key = key < 0 || key == END_OF_INPUT ? QUIT : key;
      } while (keys.indexOf(key) < 0);
      terminal.err().println((char) key);
      return (char) key;
    } catch (IOException e) {
      throw SkillmoatException.cannot("read your answer", e);
    }
  }

  private static String stty(String... settings) {
    List<String> command = new ArrayList<>(List.of("stty"));
    command.addAll(List.of(settings));
    try {
      Process stty =
          new ProcessBuilder(command)
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String printed = new String(stty.getInputStream().readAllBytes(), UTF_8).strip();
      return stty.onExit().join().exitValue() == 0 ? printed : "";
    } catch (IOException noStty) {
      return "";
    }
  }
}
