package dev.skillmoat.cli;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Slips;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;

/** The text of {@code --help}. */
final class Help {
  private Help() {}

  static String overview(List<Command> commands) {
    return """
    Skillmoat makes the skills that AI agents load safe to use.

    usage: skillmoat COMMAND [OPTION...]
           skillmoat --version

    examples:
      skillmoat scan                 check every skill that your agents have
      skillmoat install OWNER/REPO   check a skill, and then install it
      skillmoat guard install        have your agents refuse bad skills

    """
        + list(commands);
  }

  static String list(List<Command> commands) {
    Map<String, String> rows = new LinkedHashMap<>();
    for (Command command : commands) {
      rows.put(command.name(), command.summary());
    }
    return "commands:\n"
        + table(rows)
        + "\n'skillmoat COMMAND --help' gives a command's options and examples.\n";
  }

  /** The sub-commands of a word such as {@code admin}. */
  static List<Command> group(String word, List<Command> commands) {
    return commands.stream().filter(command -> command.name().startsWith(word + " ")).toList();
  }

  static String of(Command command) {
    Map<String, String> rows = new LinkedHashMap<>();
    for (Option option : command.options().getOptions()) {
      rows.put(
          "--" + option.getLongOpt() + (option.hasArg() ? " " + option.getArgName() : ""),
          option.getDescription());
    }
    String usage = "usage: skillmoat " + command.name() + " [OPTION...] " + command.operands();
    return command.summary()
        + "\n\n"
        + usage.strip()
        + "\n\n"
        + (rows.isEmpty() ? "" : table(rows) + "\n")
        + command.details();
  }

  /** Names the commands that start with the word, such as those of a group, or are a slip away. */
  static SkillmoatException unknown(String word, List<Command> commands) {
    List<String> near =
        commands.stream()
            .map(Command::name)
            .filter(name -> name.startsWith(word) || Slips.isOneApart(name, word))
            .toList();
    return new SkillmoatException(
        "unknown command: " + word,
        near.isEmpty() ? "see 'skillmoat --help'" : "did you mean: " + String.join(", ", near));
  }

  static SkillmoatException misuse(Command command, String message) {
    return new SkillmoatException(message, "see 'skillmoat " + command.name() + " --help'");
  }

  private static String table(Map<String, String> rows) {
    int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
    var table = new StringBuilder();
    rows.forEach((name, text) ->
        table
            .append("  ")
            .append(name)
            .repeat(' ', width - name.length())
            .append(text)
            .append('\n'));
    return table.toString();
  }
}
