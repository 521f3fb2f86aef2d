package dev.skillmoat.cli.guard;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import java.util.List;
import java.util.stream.Stream;

/** This package's commands, in the order that help lists them. */
public final class GuardCommands {
  private GuardCommands() {}

  public static List<Command> all() {
    return List.of(
        new GuardCommand(),
        new GuardInstallCommand(),
        new GuardUninstallCommand(),
        new GuardRestoreCommand(),
        new GuardLogCommand(),
        new DoctorCommand());
  }

  static Session session(Terminal terminal) {
    return new Session(terminal.dirs(), terminal.environment(), terminal.workingFolder());
  }

  /** The agents that {@code --agent} names. */
  static List<Agent> agents(Invocation call) {
    return call.values("agent").stream()
        .flatMap(names -> Stream.of(names.split(",")))
        .map(name -> Agent.named(name.strip()))
        .distinct()
        .toList();
  }
}
