package dev.skillmoat.cli;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.audit.AuditCommands;
import dev.skillmoat.cli.gate.GateCommands;
import dev.skillmoat.cli.guard.GuardCommands;
import dev.skillmoat.cli.install.InstallCommands;
import dev.skillmoat.cli.mcp.McpCommand;
import dev.skillmoat.cli.registry.RegistryCommands;
import dev.skillmoat.cli.scan.ScanCommands;
import dev.skillmoat.cli.trust.TrustCommands;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** Finds the command that was called, runs it, and turns any failure into a message. */
public final class Main {
  static final int FAILURE = 3;

  private Main() {}

  public static void main(String[] args) {
    HeapWatch.start();
    Terminal terminal = Terminal.ofProcess();
    int code = run(List.of(args), terminal);
    terminal.out().flush();
    Exit.with(code, args.length == 0 ? "" : args[0]);
  }

  /** Runs one command line and gives its exit code. */
  public static int run(List<String> args, Terminal terminal) {
    Command command = find(args);
    int failureCode = command == null ? FAILURE : command.failureCode();
    try {
      int code = command == null ? withoutCommand(args, terminal) : call(command, args, terminal);
      if (terminal.out().checkError()) {
        throw new SkillmoatException("cannot write to standard output");
      }
      return code;
    } catch (SkillmoatException e) {
      terminal.error(e);
    } catch (IOException e) {
      terminal.error(SkillmoatException.cannot("finish", e));
    } catch (RuntimeException | Error e) {
      // The JVM's own exit code for a crash is 1, which callers would take for a verdict.
      terminal.error(
          new SkillmoatException(
              "internal failure: " + e, "set SKILLMOAT_DEBUG=1 for a stack trace"));
      if (terminal.environment().containsKey("SKILLMOAT_DEBUG")) {
        e.printStackTrace(terminal.err());
      }
    }
    return failureCode;
  }

  /** The areas of commands, in the order that help lists them. */
  private enum Area {
    SCAN,
    AUDIT,
    TRUST,
    REGISTRY,
    INSTALL,
    GUARD,
    GATE,
    MCP,
    SHELL;

    List<Command> commands() {
      return switch (this) {
        case SCAN -> ScanCommands.all();
        case AUDIT -> AuditCommands.all();
        case TRUST -> TrustCommands.all();
        case REGISTRY -> RegistryCommands.all();
        case INSTALL -> InstallCommands.all();
        case GUARD -> GuardCommands.all();
        case GATE -> GateCommands.all();
        case MCP -> List.of(new McpCommand());
        case SHELL -> List.of(new CompletionCommand());
      };
    }
  }

  static List<Command> commands() {
    List<Command> commands = new ArrayList<>();
    for (Area area : Area.values()) {
      commands.addAll(area.commands());
    }
    return commands;
  }

  // Stops at the first area that has the command, and starts with those that are most in a hurry.
  private static @Nullable Command find(List<String> args) {
    String oneWord = args.isEmpty() ? "" : args.getFirst();
    String twoWords = args.size() < 2 ? "" : oneWord + " " + args.get(1);
    for (Area area :
        List.of(
            Area.GUARD,
            Area.GATE,
            Area.SCAN,
            Area.TRUST,
            Area.AUDIT,
            Area.INSTALL,
            Area.REGISTRY,
            Area.MCP,
            Area.SHELL)) {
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

  private static int call(Command command, List<String> args, Terminal terminal)
      throws IOException {
    List<String> rest = args.subList(command.name().contains(" ") ? 2 : 1, args.size());
    List<String> own = rest.contains("--") ? rest.subList(0, rest.indexOf("--")) : rest;
    if (own.contains("--help") || own.contains("-h")) {
      terminal.out().print(Help.of(command));
      return 0;
    }
    return command.run(new Invocation(command, parse(command, rest), terminal));
  }

  static CommandLine parse(Command command, List<String> args) {
    try {
      return DefaultParser.builder()
          .setAllowPartialMatching(false)
          .setStripLeadingAndTrailingQuotes(false)
          .get()
          .parse(command.options(), args.toArray(new String[0]));
    } catch (UnrecognizedOptionException e) {
      throw Help.misuse(command, "unknown option: " + e.getOption());
    } catch (MissingArgumentException e) {
      throw Help.misuse(
          command, "--" + e.getOption().getLongOpt() + " needs " + e.getOption().getArgName());
    } catch (ParseException e) {
      throw Help.misuse(command, String.valueOf(e.getMessage()));
    }
  }

  private static int withoutCommand(List<String> args, Terminal terminal) {
    switch (args.isEmpty() ? "" : args.getFirst()) {
      case "" -> {
        terminal.err().print(Help.overview(commands()));
        return FAILURE;
      }
      case "help", "--help", "-h" -> {
        Command command = find(args.subList(1, args.size()));
        terminal.out().print(command == null ? Help.overview(commands()) : Help.of(command));
      }
      case "--version" ->
          terminal.out().println("skillmoat " + Main.class.getPackage().getImplementationVersion());
      default -> throw Help.unknown(args.getFirst(), commands());
    }
    return 0;
  }
}
