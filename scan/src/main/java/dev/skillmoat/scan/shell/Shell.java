package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows data through shell. One shell reads a whole file, so its fences share their variables.
 */
public final class Shell {
  private static final int DEEPEST_CALL = 12;
  private static final int LONGEST_SHOWN = 1000;
  private static final Names KEYWORDS =
      Names.of(
          "if then else elif do while until ! time $ % PS> RUN CMD ENTRYPOINT ENV export local declare readonly typeset set");
  private static final Names CLOSERS =
      Names.of("fi done esac case [ [[ test return exit shift true false :");
  private static final String FILE_LIKE = "<()";

  private record Function(Command definition, Passage passage) {}

  private final Effects effects;
  private final ShellVariables variables;
  private final Runaways runaways;
  private final Map<String, Function> functions = new HashMap<>();
  private final Set<String> sourced = new HashSet<>();
  private Value holes = Value.UNKNOWN;
  private int calls;

  public Shell(Effects effects) {
    this.effects = effects;
    this.variables = new ShellVariables(effects);
    this.runaways = new Runaways(effects);
  }

  /** Reads a passage whose unknown parts hold {@code unknown}'s data, and gives what it prints. */
  public Value read(Passage passage, Value unknown, Value input) {
    Value outer = holes;
    holes = Value.blend(List.of(unknown));
    var parser = new ShellParser(passage.span(), passage.language() == Language.POWERSHELL);
    Value printed = Value.EMPTY;
    for (List<Command> pipeline = parser.next(); pipeline != null; pipeline = parser.next()) {
      printed = printed.or(run(pipeline, passage, input));
    }
    if (parser.wasTooDeep()) {
      effects.budget().giveUp(passage.span());
    }
    holes = outer;
    return printed;
  }

  private Value runAll(List<List<Command>> pipelines, Passage passage, Value input) {
    List<Value> printed = new ArrayList<>();
    for (List<Command> pipeline : pipelines) {
      printed.add(run(pipeline, passage, input));
    }
    return printed.size() == 1 ? printed.getFirst() : Value.join(printed, "");
  }

  private Value run(List<Command> pipeline, Passage passage, Value input) {
    Value data = input;
    for (Command command : pipeline) {
      data = run(command, pipeline.getFirst().start(), passage, data);
    }
    return data;
  }

  private Value run(Command command, int pipelineStart, Passage passage, Value piped) {
    // A stage is shown with those that feed it, unless the pipeline is too long to show.
    int start = command.start() - pipelineStart < LONGEST_SHOWN ? pipelineStart : command.start();
    var site = new Site(passage.document().span(start, command.end()), passage.context());
    if (!command.function().isEmpty()) {
      runaways.readFunction(command, site);
      runAll(command.body(), passage, Value.UNKNOWN);
      functions.put(command.function(), new Function(command, passage));
      return Value.EMPTY;
    }
    Value input = piped;
    for (Command.Redirect redirect : command.redirects()) {
      if (redirect.kind() != Command.Kind.TO_FILE) {
        Value target = expand(redirect.target(), passage, piped);
        input =
            redirect.kind() == Command.Kind.FROM_TEXT
                ? target
                : isSocket(target)
                    ? socket(site, target, Value.EMPTY)
                    : contents(effects, site, target);
      }
    }
    Value output =
        command.body().isEmpty()
            ? simple(command.words(), passage, site, input)
            : runAll(command.body(), passage, input);
    for (Command.Redirect redirect : command.redirects()) {
      if (redirect.kind() == Command.Kind.TO_FILE) {
        Value target = expand(redirect.target(), passage, piped);
        if (isSocket(target)) {
          socket(site, target, output);
        } else {
          effects.disk().write(site, target, output);
        }
        output = Value.EMPTY;
      }
    }
    return output;
  }

  /** What a file argument holds; {@code <(...)} holds its commands' output. */
  static Value contents(Effects effects, Site site, Value file) {
    return isFileLike(file) ? file.named("") : effects.disk().read(site, file);
  }

  static boolean isFileLike(Value argument) {
    return argument.name().equals(FILE_LIKE);
  }

  private static boolean isSocket(Value path) {
    return path.text().startsWith("/dev/tcp/") || path.text().startsWith("/dev/udp/");
  }

  private Value socket(Site site, Value path, Value sent) {
    return effects.connect(site, path.withText(path.text().substring("/dev/tcp/".length())), sent);
  }

  private Value simple(List<Word> written, Passage passage, Site site, Value input) {
    boolean windows = passage.language() == Language.POWERSHELL;
    runaways.readCommand(written, site);
    if (windows
        && written.size() > 2
        && written.get(1).prefix().equals("=")
        && written.getFirst().isVariable()) {
      String source = written.get(2).prefix();
      boolean isCmdlet = source.contains("-") && !source.contains("://");
      Value value =
          isCmdlet
              ? call(written.subList(2, written.size()), passage, site, input)
              : expand(written.get(2), passage, input);
      variables.assign(site, ((Word.Variable) written.getFirst().parts().getFirst()).name(), value);
      return Value.EMPTY;
    }
    int first = 0;
    while (first < written.size() && isPrefix(written.get(first), passage, site, input)) {
      first++;
    }
    return call(written.subList(first, written.size()), passage, site, input);
  }

  /** Whether a word is a keyword or an assignment, which is then made, and not yet the program. */
  private boolean isPrefix(Word word, Passage passage, Site site, Value input) {
    String prefix = word.prefix();
    int equals = prefix.indexOf('=');
    if (equals <= 0
        || !Ascii.all(prefix.substring(0, equals), c -> Ascii.isNamePart(c) || c == '+')) {
      return KEYWORDS.contains(prefix) && word.parts().size() == 1;
    }
    Value whole = expand(word, passage, input);
    variables.assign(
        site,
        prefix.substring(0, equals).replace("+", ""),
        whole.withText(whole.text().substring(Math.min(equals + 1, whole.text().length()))));
    return true;
  }

  private Value call(List<Word> written, Passage passage, Site site, Value input) {
    List<Value> words = new ArrayList<>(written.size());
    for (Word word : written) {
      Value value = expand(word, passage, input);
      boolean holdsCommand =
          words.isEmpty() && word.prefix().isEmpty() && value.text().indexOf(' ') > 0;
      if (holdsCommand) {
        Names.split(value.text()).forEach(part -> words.add(value.withText(part)));
      } else {
        words.add(value);
      }
    }
    if (passage.language() == Language.POWERSHELL
        && words.size() == 1
        && words.getFirst().text().equals(Value.HOLE)) {
      return words.getFirst(); // in PowerShell a lone value is an expression
    }
    return words.isEmpty() ? Value.EMPTY : dispatch(new Call(effects, site, words, input), passage);
  }

  private Value dispatch(Call call, Passage passage) {
    Function function = functions.get(call.program());
    if (function != null) {
      // A definition that is never reached must not hide the real program of that name.
      Value real = NetworkPrograms.run(call);
      return real == null
          ? callFunction(function, call)
          : real.mixedWith(callFunction(function, call));
    }
    switch (call.program()) {
      case "for" -> {
        List<Value> items =
            call.arguments().subList(Math.min(2, call.arguments().size()), call.arguments().size());
        variables.bind(call.argument(0).text(), Alternatives.mostTelling(items));
      }
      case "cd", "pushd" -> effects.disk().changeFolder(call.argument(0));
      case "read" ->
          call.operands()
              .forEach(name -> variables.bind(name.text(), Value.blend(List.of(call.input()))));
      case "source", "." -> {
        Document own = effects.reader().ownFile(call.argument(0).text(), passage.document());
        if (own != null
            && sourced.size() < DEEPEST_CALL
            && sourced.add(own.file())
            && effects.budget().spend(own.text().length(), call.site().at())) {
          read(new Passage(own.all(), Language.SHELL, Context.CODE), Value.UNKNOWN, Value.UNKNOWN);
        }
        return Programs.run(call);
      }
      default -> {
        return CLOSERS.contains(call.program()) ? Value.EMPTY : Programs.run(call);
      }
    }
    return Value.EMPTY;
  }

  private Value callFunction(Function function, Call call) {
    Command definition = function.definition();
    int cost = definition.end() - definition.start();
    Value passed = Value.blend(call.arguments()).mixedWith(call.input());
    boolean affordable =
        calls < DEEPEST_CALL
            && (Alternatives.matters(passed)
                ? effects.budget().spend(cost, call.site().at())
                : effects.budget().spendIfSpare(cost));
    if (!affordable) {
      if (passed.isSecret()) {
        effects.budget().giveUp(call.site().at());
      }
      return passed;
    }

    calls++;
    functions.remove(definition.function());
    Value printed =
        variables.withArguments(
            call.arguments(), () -> runAll(definition.body(), function.passage(), call.input()));
    functions.put(definition.function(), function);
    calls--;
    return printed;
  }

  private Value expand(Word word, Passage passage, Value input) {
    List<Value> parts = new ArrayList<>(word.parts().size());
    for (Word.Part part : word.parts()) {
      if (part instanceof Word.Literal(String text)) {
        String filled = passage.context().runs() ? text : ShellParser.withBlanksAsHoles(text);
        parts.add(filled.indexOf(Destination.HOLE) < 0 ? Value.of(filled) : holes.withText(filled));
      } else if (part instanceof Word.Variable variable) {
        parts.add(
            variables.get(
                variable,
                new Site(
                    passage.document().span(variable.start(), variable.end()), passage.context())));
      } else if (part instanceof Word.Substitution substitution) {
        Value method = parts.isEmpty() ? Value.EMPTY : parts.getLast();
        Value output = runAll(substitution.pipelines(), passage, input);
        Value called =
            WindowsPrograms.method(
                effects,
                new Site(spanOf(substitution, passage), passage.context()),
                method.text(),
                output);
        if (called != null) {
          return called;
        }
        parts.add(
            substitution.asFile()
                ? output.named(FILE_LIKE)
                : output.withText(output.text().strip()));
      }
    }
    return parts.size() == 1 ? parts.getFirst() : Value.join(parts, "");
  }

  private static Span spanOf(Word.Substitution substitution, Passage passage) {
    List<List<Command>> pipelines = substitution.pipelines();
    return pipelines.isEmpty()
        ? passage.span()
        : passage
            .document()
            .span(pipelines.getFirst().getFirst().start(), pipelines.getLast().getLast().end());
  }
}
