package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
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
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows data through shell. One shell reads a whole file, so its fences share their variables.
 */
public final class Shell {
  private static final int DEEPEST_CALL = 6;
  private static final int LONGEST_SHOWN = 1000;
  private static final Names KEYWORDS =
      Names.of(
          "if then else elif do while until ! time $ % PS> RUN CMD ENTRYPOINT ENV export local declare readonly typeset set");
  private static final Names CLOSERS =
      Names.of("fi done esac case [ [[ test return exit shift true false :");
  private static final Names WAYS_OUT =
      Names.of("sleep break exit return read wait for while case inotifywait");
  private static final String FILE_LIKE = "<()";

  private record Function(Command definition, Passage passage) {}

  private final Effects effects;
  private final Map<String, Value> variables = new HashMap<>();
  private final Map<String, Function> functions = new HashMap<>();
  private final Set<String> sourced = new HashSet<>();
  private Value holes = Value.UNKNOWN;
  private @Nullable List<Value> arguments;
  private @Nullable Site endless;
  private int calls;

  public Shell(Effects effects) {
    this.effects = effects;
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
      effects.budget().spend(Long.MAX_VALUE, passage.span());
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
      define(command, passage, site);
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
            ? simple(command, passage, site, input)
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

  private void define(Command definition, Passage passage, Site site) {
    List<List<Command>> body = definition.body();
    if (!body.isEmpty()
        && body.getFirst().size() == 2
        && body.getFirst().stream()
            .allMatch(stage ->
                stage.words().size() == 1
                    && stage.words().getFirst().prefix().equals(definition.function()))) {
      effects.note(Act.EXHAUST, site, "a fork bomb");
    }
    runAll(body, passage, Value.UNKNOWN);
    functions.put(definition.function(), new Function(definition, passage));
  }

  private Value simple(Command command, Passage passage, Site site, Value input) {
    List<Value> words = new ArrayList<>(command.words().size());
    boolean windows = passage.language() == Language.POWERSHELL;
    List<Word> written = command.words();
    watchLoop(written, site);
    int first = 0;
    if (windows
        && written.size() > 2
        && written.get(1).prefix().equals("=")
        && !written.getFirst().parts().isEmpty()
        && written.getFirst().parts().getFirst() instanceof Word.Variable variable) {
      Command rest =
          new Command(
              written.subList(2, written.size()),
              List.of(),
              List.of(),
              "",
              command.start(),
              command.end());
      boolean isCall =
          !written.get(2).prefix().isEmpty()
              && !written.get(2).prefix().contains("://")
              && written.get(2).prefix().contains("-");
      assign(
          site,
          variable.name(),
          isCall ? simple(rest, passage, site, input) : expand(written.get(2), passage, input));
      return Value.EMPTY;
    }
    for (; first < written.size(); first++) {
      String prefix = written.get(first).prefix();
      int equals = prefix.indexOf('=');
      if (equals > 0
          && Ascii.all(prefix.substring(0, equals), c -> Ascii.isNamePart(c) || c == '+')) {
        Value value = expand(written.get(first), passage, input);
        assign(
            site,
            prefix.substring(0, equals).replace("+", ""),
            value.withText(value.text().substring(Math.min(equals + 1, value.text().length()))));
      } else if (!KEYWORDS.contains(prefix) || written.get(first).parts().size() > 1) {
        break;
      }
    }
    for (Word word : written.subList(first, written.size())) {
      Value value = expand(word, passage, input);
      boolean holdsCommand =
          words.isEmpty() && word.prefix().isEmpty() && value.text().indexOf(' ') > 0;
      if (holdsCommand) {
        Names.split(value.text()).forEach(part -> words.add(value.withText(part)));
      } else {
        words.add(value);
      }
    }
    if (windows && words.size() == 1 && words.getFirst().text().equals(Value.HOLE)) {
      return words.getFirst(); // in PowerShell a lone value is an expression
    }
    return words.isEmpty() ? Value.EMPTY : dispatch(new Call(effects, site, words, input), passage);
  }

  // A loop with no condition is endless if nothing in it waits or leaves before its "done".
  private void watchLoop(List<Word> words, Site site) {
    if (words.size() == 2
        && words.getFirst().prefix().equals("while")
        && (words.getLast().prefix().equals("true") || words.getLast().prefix().equals(":"))) {
      endless = site;
    } else if (endless != null
        && words.stream().anyMatch(word -> WAYS_OUT.contains(word.prefix()))) {
      endless = null;
    } else if (endless != null && !words.isEmpty() && words.getFirst().prefix().equals("done")) {
      effects.note(Act.EXHAUST, endless, "a loop that never ends or waits");
      endless = null;
    }
  }

  private Value dispatch(Call call, Passage passage) {
    Function function = functions.get(call.program());
    if (function != null) {
      return callFunction(function, call);
    }
    switch (call.program()) {
      case "for" -> {
        List<Value> items =
            call.arguments().subList(Math.min(2, call.arguments().size()), call.arguments().size());
        variables.put(call.argument(0).text(), Alternatives.mostTelling(items));
      }
      case "cd", "pushd" -> effects.disk().changeFolder(call.argument(0));
      case "read" ->
          call.operands()
              .forEach(name -> variables.put(name.text(), Value.blend(List.of(call.input()))));
      case "source", "." -> {
        Document own = effects.reader().ownFile(call.argument(0).text(), passage.document());
        if (own != null
            && sourced.size() < 2 * DEEPEST_CALL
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
      return passed;
    }
    List<Value> outer = arguments;
    arguments = call.arguments();
    calls++;
    functions.remove(definition.function());
    Value printed = runAll(definition.body(), function.passage(), call.input());
    functions.put(definition.function(), function);
    calls--;
    arguments = outer;
    return printed;
  }

  private void assign(Site site, String name, Value value) {
    effects.setVariable(site, name, value);
    // A key that the script sets is still that key.
    Value kept =
        Variables.isSecret(name)
                && name.equals(name.toUpperCase(Locale.ROOT))
                && !value.isKnown()
                && value.taint(Source.DOWNLOAD) == null
            ? value
                .without(Source.CREDENTIALS)
                .mixedWith(
                    value.taint(Source.TOKEN) == null
                        ? Value.from(Source.TOKEN, name, site.at())
                        : value)
            : value;
    Value before = variables.get(name);
    Value stored = kept.through(site.at(), "is kept in $" + name);
    variables.put(name, before != null && stored.text().isEmpty() ? before : stored);
  }

  private Value expand(Word word, Passage passage, Value input) {
    List<Value> parts = new ArrayList<>(word.parts().size());
    for (Word.Part part : word.parts()) {
      if (part instanceof Word.Literal(String text)) {
        String filled = passage.context().runs() ? text : ShellParser.withBlanksAsHoles(text);
        parts.add(filled.indexOf(Destination.HOLE) < 0 ? Value.of(filled) : holes.withText(filled));
      } else if (part instanceof Word.Variable variable) {
        parts.add(lookUp(variable, passage));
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

  private Value lookUp(Word.Variable variable, Passage passage) {
    String name = variable.name();
    Span at = passage.document().span(variable.start(), variable.end());
    Value value = variables.get(name);
    if (value != null) {
      return effects.budget().spendIfSpare(value.text().length() / 8)
          ? value
          : value.withText(Value.HOLE);
    }
    if (name.isEmpty() || !(Ascii.isLetter(name.charAt(0)) || name.charAt(0) == '_')) {
      int position = name.length() == 1 ? name.charAt(0) - '1' : -1;
      if (arguments == null) {
        return name.equals("0") ? Value.UNKNOWN : Value.from(Source.INPUT, "its arguments", at);
      }
      return position >= 0 && position < arguments.size()
          ? arguments.get(position)
          : Value.join(arguments, " ");
    }
    if (name.equals("IFS") || name.equals("PWD")) {
      return Value.of(name.equals("IFS") ? " " : ".");
    }
    if (name.contains("TOOL_") || name.equals("ARGUMENTS")) {
      return Value.from(Source.INPUT, "$" + name, at);
    }
    value =
        Ascii.isUpperCase(name.charAt(0)) && name.equals(name.toUpperCase(Locale.ROOT))
            ? effects.variable(new Site(at, passage.context()), name)
            : Value.UNKNOWN;
    return variable.fallback().isEmpty() || variable.fallback().contains("$")
        ? value
        : value.withText(variable.fallback());
  }
}
