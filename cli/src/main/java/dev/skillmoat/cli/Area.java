package dev.skillmoat.cli;

import dev.skillmoat.cli.audit.AuditCommands;
import dev.skillmoat.cli.gate.GateCommands;
import dev.skillmoat.cli.guard.GuardCommands;
import dev.skillmoat.cli.hook.PreCommitCommand;
import dev.skillmoat.cli.install.InstallCommands;
import dev.skillmoat.cli.mcp.McpCommand;
import dev.skillmoat.cli.registry.RegistryCommands;
import dev.skillmoat.cli.scan.ScanCommands;
import dev.skillmoat.cli.trust.TrustCommands;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The areas of commands, in the order that help lists them. */
enum Area {
  SCAN,
  AUDIT,
  TRUST,
  REGISTRY,
  INSTALL,
  GUARD,
  GATE,
  INTEGRATIONS;

  static List<Command> allCommands() {
    List<Command> commands = new ArrayList<>();
    for (Area area : values()) {
      commands.addAll(area.commands());
    }
    return commands;
  }

  /** The command that these arguments start with. */
  static @Nullable Command find(List<String> args) {
    String oneWord = args.isEmpty() ? "" : args.getFirst();
    String twoWords = args.size() < 2 ? "" : oneWord + " " + args.get(1);
    // Each area costs its classes, so those that are most in a hurry come first.
    for (Area area : List.of(GUARD, GATE, SCAN, TRUST, AUDIT, INSTALL, REGISTRY, INTEGRATIONS)) {
      Command found = null;
      for (Command command : area.commands()) {
        if (command.name().equals(twoWords) || (found == null && command.name().equals(oneWord))) {
          found = command;
        }
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private List<Command> commands() {
    return switch (this) {
      case SCAN -> ScanCommands.all();
      case AUDIT -> AuditCommands.all();
      case TRUST -> TrustCommands.all();
      case REGISTRY -> RegistryCommands.all();
      case INSTALL -> InstallCommands.all();
      case GUARD -> GuardCommands.all();
      case GATE -> GateCommands.all();
      case INTEGRATIONS ->
          List.of(new PreCommitCommand(), new McpCommand(), new CompletionCommand());
    };
  }
}
