package dev.skillmoat.cli.install;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class InstallCommands {
  private InstallCommands() {}

  public static List<Command> all() {
    return List.of(
        new InstallCommand(), new UpdateCommand(), new ListCommand(), new RemoveCommand());
  }
}
