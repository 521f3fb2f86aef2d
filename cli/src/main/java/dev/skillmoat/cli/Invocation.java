package dev.skillmoat.cli;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** One call of a command: its parsed arguments and its terminal. */
public record Invocation(Command command, CommandLine arguments, Terminal terminal) {

  /** Defines {@code --name}. */
  public static Option flag(String name, String description) {
    return Option.builder().longOpt(name).desc(description).get();
  }

  /** Defines {@code --name VALUE}. */
  public static Option option(String name, String value, String description) {
    return Option.builder().longOpt(name).hasArg().argName(value).desc(description).get();
  }

  public boolean has(String name) {
    return arguments.hasOption(name);
  }

  /** The value of an option that may be given once. */
  public Optional<String> value(String name) {
    List<String> values = values(name);
    if (values.size() > 1) {
      throw misuse("--" + name + " can be given only once");
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getFirst());
  }

  /** The values of a repeatable option. */
  public List<String> values(String name) {
    String[] values = arguments.getOptionValues(name);
    return values == null ? List.of() : List.of(values);
  }

  public Optional<Path> path(String name) {
    return value(name).map(terminal::path);
  }

  /** A client that honours the user's proxy and {@code --ca-file}. */
  public Http http() {
    Http plain = Http.from(terminal.environment());
    return path("ca-file").map(plain::withCaFile).orElse(plain);
  }

  /** The operands, of which there must be from {@code least} to {@code most}. */
  public List<String> operands(int least, int most) {
    List<String> operands = arguments.getArgList();
    if (operands.size() < least) {
      throw misuse(command.name() + " needs " + command.operands());
    }
    if (operands.size() > most) {
      throw misuse("unexpected argument: " + operands.get(most));
    }
    return operands;
  }

  /** A usage error, with a hint at the command's help. */
  public SkillmoatException misuse(String message) {
    return Help.misuse(command, message);
  }
}
