package dev.skillmoat.gate.run;

import java.util.Locale;

/**
 * One thing that a script tried, or that the scan said it might.
 *
 * @param target a path, a program or a host: the script's own text
 */
public record Attempt(Kind kind, String target, Expectation expectation) {
  /** What was tried. */
  public enum Kind {
    HOST,
    PROGRAM,
    READ,
    WRITE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How it compares with the scan. */
  public enum Expectation {
    /** Nothing in the scan's capabilities accounts for it. */
    SURPRISE,
    PREDICTED,
    /** The command itself, or plain work in a folder that it was given. */
    ORDINARY,
    /** Predicted, and not tried in this run. */
    UNSEEN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
