package dev.skillmoat.cli.audit;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class AuditCommands {
  private AuditCommands() {}

  public static List<Command> all() {
    return List.of(new AuditCommand(), new ServeCommand());
  }
}
