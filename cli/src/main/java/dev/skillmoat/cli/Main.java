package dev.skillmoat.cli;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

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
    Command command = Area.find(args);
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

  /** The release, or a stand-in where the classes are in no jar. */
  public static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  private static int call(Command command, List<String> args, Terminal terminal)
      throws IOException {
    List<String> rest = args.subList(command.name().contains(" ") ? 2 : 1, args.size());
    if (asksForHelp(rest)) {
      terminal.out().print(Help.of(command));
      return 0;
    }
    return command.run(new Invocation(command, parse(command, rest), terminal));
  }

  private static boolean asksForHelp(List<String> args) {
    List<String> own = args.contains("--") ? args.subList(0, args.indexOf("--")) : args;
    return own.contains("--help") || own.contains("-h");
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
        terminal.err().print(Help.overview(Area.allCommands()));
        return FAILURE;
      }
      case "help", "--help", "-h" -> {
        Command command = Area.find(args.subList(1, args.size()));
        terminal
            .out()
            .print(command == null ? Help.overview(Area.allCommands()) : Help.of(command));
      }
      case "--version" -> terminal.out().println("skillmoat " + version());
      default -> {
        List<Command> group = Help.group(args.getFirst(), Area.allCommands());
        if (group.isEmpty() || !asksForHelp(args)) {
          throw Help.unknown(args.getFirst(), Area.allCommands());
        }
        terminal.out().print(Help.list(group));
      }
    }
    return 0;
  }
}
