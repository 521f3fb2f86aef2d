package dev.skillmoat.cli.guard;

import dev.skillmoat.cli.Terminal;

/** The colours of diffs and checks. */
enum Colour {
  RED(31),
  GREEN(32),
  YELLOW(33),
  CYAN(36);

  private final int code;

  Colour(int code) {
    this.code = code;
  }

  String on(Terminal terminal, String text) {
    return terminal.wantsColour() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
