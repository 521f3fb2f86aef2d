package dev.skillmoat.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Prints a shell's completion script, made from the commands themselves. */
final class CompletionCommand implements Command {
  @Override
  public String name() {
    return "completion";
  }

  @Override
  public String summary() {
    return "print a script with which bash or zsh completes commands and options";
  }

  @Override
  public String operands() {
    return "SHELL";
  }

  @Override
  public String details() {
    return """
    examples:
      skillmoat completion bash > ~/.local/share/bash-completion/completions/skillmoat
      source <(skillmoat completion zsh)    # in ~/.zshrc, after compinit
    """;
  }

  @Override
  public Options options() {
    return new Options();
  }

  @Override
  public int run(Invocation call) {
    String preamble =
        switch (call.operands(1, 1).getFirst()) {
          case "bash" -> "";
          case "zsh" -> "autoload -Uz bashcompinit && bashcompinit\n";
          default -> throw call.misuse("name a shell: bash or zsh");
        };
    call.terminal().out().print(preamble + script(Area.allCommands()));
    return 0;
  }

  // With nothing to offer, the shell completes a file's name.
  private static String script(List<Command> commands) {
    return """
    _skillmoat() {
      local typed=${COMP_WORDS[COMP_CWORD]} before=" ${COMP_WORDS[*]:1:$((COMP_CWORD - 1))} " offer=
      case $before in
        *" -- "*) ;;
    %s  esac
      COMPREPLY=($(compgen -W "$offer" -- "$typed"))
    }
    complete -o default -F _skillmoat skillmoat
    """
        .formatted(cases(commands));
  }

  /** The first case that fits is taken, so a sub-command stands before its group. */
  private static String cases(List<Command> commands) {
    Map<String, Set<String>> groups = new LinkedHashMap<>();
    List<String> subCommands = new ArrayList<>();
    List<String> plain = new ArrayList<>();
    for (Command command : commands) {
      String[] words = command.name().split(" ", -1);
      Set<String> group = groups.computeIfAbsent(words[0], _ -> new LinkedHashSet<>());
      if (words.length > 1) {
        group.add(words[1]);
      }
      (words.length > 1 ? subCommands : plain).add(optionsCase(command));
    }
    var cases = new StringBuilder();
    String names = String.join(" ", groups.keySet());
    cases.append("    \"  \") offer=\"%s help --help --version\" ;;\n".formatted(names));
    cases.append("    \" help \") offer=\"%s\" ;;\n".formatted(names));
    groups.forEach((name, group) -> {
      if (!group.isEmpty()) {
        String options =
            commands.stream()
                .filter(command -> command.name().equals(name))
                .map(command -> " " + optionNames(command))
                .collect(joining());
        cases.append(
            "    \" %s \") offer=\"%s%s\" ;;\n".formatted(name, String.join(" ", group), options));
      }
    });
    subCommands.forEach(cases::append);
    plain.forEach(cases::append);
    return cases.toString();
  }

  private static String optionsCase(Command command) {
    return "    \" %s \"*) [[ $typed == -* ]] && offer=\"%s\" ;;\n"
        .formatted(command.name(), optionNames(command));
  }

  private static String optionNames(Command command) {
    return command.options().getOptions().stream()
        .map(Option::getLongOpt)
        .map(name -> "--" + name + " ")
        .collect(joining("", "", "--help"));
  }
}
