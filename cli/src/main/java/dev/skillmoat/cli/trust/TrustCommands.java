package dev.skillmoat.cli.trust;

import dev.skillmoat.cli.Command;
import java.util.List;

/** This package's commands, in the order that help lists them. */
public final class TrustCommands {
  private TrustCommands() {}

  public static List<Command> all() {
    return List.of(
        new KeygenCommand(),
        new SignCommand(),
        new VerifyCommand(),
        new TrustCommand(),
        new PinCommand(),
        new RevokeCommand());
  }
}
