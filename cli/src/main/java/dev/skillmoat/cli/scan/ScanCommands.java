package dev.skillmoat.cli.scan;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class ScanCommands {
  private ScanCommands() {}

  public static List<Command> all() {
    return List.of(new ScanCommand(), new DiffCommand(), new RulesCommand(), new DigestCommand());
  }
}
