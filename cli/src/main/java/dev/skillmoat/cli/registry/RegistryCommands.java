package dev.skillmoat.cli.registry;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class RegistryCommands {
  private RegistryCommands() {}

  public static List<Command> all() {
    return List.of(
        new PublishCommand(),
        new SearchCommand(),
        new YankCommand(),
        new LoginCommand(),
        new LogoutCommand(),
        new LogVerifyCommand(),
        new LogForgetCommand(),
        new AdminPublisherCommand(),
        new AdminNamespaceCommand(),
        new AdminTokenCommand(),
        new AdminApproveCommand(),
        new AdminRevokeCommand(),
        new AdminBackupCommand());
  }
}
