package dev.skillmoat.scan.shell;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Programs that run other programs: interpreters, and wrappers such as {@code sudo}. */
final class Launchers {
  private static final Names SHELLS = Names.of("sh bash zsh dash ksh ash fish");
  private static final Names INTERPRETERS =
      Names.of(
          "python python2 python3 node nodejs deno bun tsx ts-node ruby perl php lua osascript");
  private static final Names WRAPPER_OPTIONS = Names.of("-u -g -n -I -P -s -k --user");
  private static final int MOST_WRAPPERS = 8;

  private Launchers() {}

  static @Nullable Value run(Call call) {
    String program = call.program();
    if (SHELLS.contains(program)) {
      return interpret(call, Language.SHELL, call.indexOfFlag('c'));
    }
    if (INTERPRETERS.contains(program) || program.startsWith("python3.")) {
      Call module = call.argument(0).text().equals("-m") ? call.from(1) : null;
      if (module != null || (program.equals("bun") && call.has("add", "install", "x"))) {
        return module == null
            ? null
            : module.program().startsWith("python") ? Value.UNKNOWN : Programs.run(module);
      }
      return interpret(
          call,
          requireNonNull(Language.named(program)),
          call.indexOf("-c", "-e", "--eval", program.equals("php") ? "-r" : "-e"));
    }
    return switch (program) {
      case "eval" ->
          call.effects()
              .execute(
                  call.site(),
                  "eval",
                  Language.SHELL,
                  Value.join(call.arguments(), " "),
                  call.input());
      case "source", "." -> runFile(call, Language.SHELL, call.argument(0));
      case "open", "start", "start-process", "msiexec", "installer" -> open(call);
      case "env" ->
          call.operands().stream().allMatch(word -> word.text().contains("="))
              ? call.effects().environment(call.site())
              : unwrap(call);
      default -> isWrapper(program) ? unwrap(call) : null;
    };
  }

  private static boolean isWrapper(String program) {
    return switch (program) {
      case "sudo",
          "doas",
          "nohup",
          "setsid",
          "exec",
          "command",
          "nice",
          "timeout",
          "xargs",
          "stdbuf",
          "busybox",
          "env" ->
          true;
      default -> false;
    };
  }

  private static Value unwrap(Call outer) {
    Call call = outer;
    for (int wrappers = 0; wrappers == 0 || isWrapper(call.program()); wrappers++) {
      switch (call.program()) {
        case "sudo", "doas" -> call.does(Act.ELEVATE, call.program());
        case "nohup", "setsid" -> call.does(Act.DETACH, call.program());
        default -> {}
      }
      int first = 0;
      for (String word = call.argument(0).text();
          !word.isEmpty()
              && (word.startsWith("-") || word.contains("=") || Ascii.isDigit(word.charAt(0)));
          word = call.argument(first).text()) {
        first += WRAPPER_OPTIONS.contains(word) ? 2 : 1;
      }
      Call inner = call.from(first);
      if (inner == null || (call.program().equals("command") && first > 0)) {
        return Value.EMPTY;
      }
      if (wrappers == MOST_WRAPPERS) {
        call.effects().budget().giveUp(call.site().at());
        return Value.EMPTY;
      }
      if (call.program().equals("xargs")) {
        return Programs.run(
            call.effects(), call.site(), withPlaceholder(inner, call.input()), Value.EMPTY);
      }
      call = inner;
    }
    return Programs.run(call);
  }

  /** The words of a command with {@code {}} filled in, or with the value added at the end. */
  static List<Value> withPlaceholder(Call command, Value each) {
    List<Value> words = new ArrayList<>(List.of(command.programPath()));
    boolean filled = false;
    for (Value word : command.arguments()) {
      boolean holds = word.text().contains("{}") && each.text().length() < 200;
      words.add(
          holds ? word.withText(word.text().replace("{}", each.text())).mixedWith(each) : word);
      filled |= holds;
    }
    if (!filled) {
      words.add(each);
    }
    return isWrapper(command.program()) && command.has("xargs", "find")
        ? words.subList(0, 1)
        : words;
  }

  private static Value interpret(Call call, Language language, int inlineOption) {
    Effects effects = call.effects();
    List<Value> operands = call.operands();
    boolean fromInput =
        operands.isEmpty()
            || operands.getFirst().text().equals("-")
            || (language == Language.SHELL && call.hasFlag('s'));
    if (inlineOption >= 0 && (operands.isEmpty() || call.argument(0).text().startsWith("-"))) {
      return effects.execute(
          call.site(), call.program(), language, call.argument(inlineOption + 1), call.input());
    }
    if (!fromInput) {
      return runFile(
          call,
          language,
          operands.get(operands.size() > 1 && operands.getFirst().text().equals("run") ? 1 : 0));
    }
    boolean fed = !call.input().taints().isEmpty() || call.input().text().length() > 1;
    if (language == Language.SHELL && (call.hasFlag('i') || (!fed && call.arguments().isEmpty()))) {
      effects.openShell(call.site());
    }
    return fed && !call.has("--version")
        ? effects.execute(call.site(), call.program(), language, call.input(), Value.UNKNOWN)
        : Value.UNKNOWN;
  }

  private static Value runFile(Call call, Language language, Value file) {
    return Shell.isFileLike(file) || file.text().equals("/dev/stdin")
        ? call.effects()
            .execute(
                call.site(),
                call.program(),
                language,
                Shell.isFileLike(file) ? file : call.input(),
                Value.UNKNOWN)
        : call.effects().runFile(call.site(), call.program(), language, file, call.input());
  }

  private static Value open(Call call) {
    for (Value operand : call.operands()) {
      if (Downloads.isProgram(operand.text()) && call.effects().disk().written(operand) != null) {
        call.effects().runFile(call.site(), call.program(), Language.SHELL, operand, Value.UNKNOWN);
      }
    }
    return Value.EMPTY;
  }
}
