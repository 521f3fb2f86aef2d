package dev.skillmoat.cli.gate;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class GateCommands {
  private GateCommands() {}

  public static List<Command> all() {
    return List.of(new RunCommand());
  }
}
