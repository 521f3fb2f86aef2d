package dev.skillmoat.cli;

import java.io.IOException;
import org.apache.commons.cli.Options;

/** One command. Making one must cost nothing: only the command that was called does any work. */
public interface Command {
  /** One word, or two for a sub-command such as {@code guard install}. */
  String name();

  /** One lower-case line for the list of commands. */
  String summary();

  /** The usage line's operands, such as {@code [TARGET...]}. */
  default String operands() {
    return "";
  }

  /** What {@code --help} prints under the options: examples and exit codes. */
  String details();

  Options options();

  /** Does the job and gives the exit code. A {@code SkillmoatException} says why it could not. */
  int run(Invocation call) throws IOException;

  /** The exit code for a usage error or any failure. */
  default int failureCode() {
    return Main.FAILURE;
  }

  /**
   * Goes through the command's usual work, so that the start-up cache holds the classes it needs.
   * The terminal's home and working folder are empty scratch folders.
   */
  default void rehearse(Terminal scratch) throws IOException {}
}
