package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Follows data through a script. Each branch and loop is read once, and nothing is run. */
public final class Interpreter {
  private static final int DEEPEST = 400;

  private final Effects effects;
  private final Modules modules;
  private final Scope globals = new Scope(null);
  private final Bindings bindings = new Bindings(this);
  private final Definitions definitions = new Definitions(this);
  private final ControlFlow control;
  private Value holes = Value.UNKNOWN;
  private Value input = Value.UNKNOWN;
  private Value printed = Value.EMPTY;
  private int callDepth;
  private int depth;

  public Interpreter(Effects effects, Modules modules) {
    this.effects = effects;
    this.modules = modules;
    this.control = new ControlFlow(this, effects);
  }

  /** Reads a passage whose unknown parts hold {@code unknown}'s data, and gives what it prints. */
  public Value read(Passage passage, Value unknown, Value piped) {
    holes = Value.blend(List.of(unknown));
    input = piped;
    Span span = passage.span();
    Parser parser = Parser.of(passage.document(), span.start(), span.end(), passage.language());
    var frame = new Frame(passage, globals);
    List<Syntax> statements = new ArrayList<>();
    while (!parser.atEnd()) {
      Syntax statement = parser.statement();
      // JavaScript may call a function above its definition.
      boolean hoisted = statement.kind() == Kind.FUNCTION || passage.language() == Language.PYTHON;
      if (hoisted) {
        evaluate(statement, frame);
      } else {
        statements.add(statement);
      }
    }
    statements.forEach(statement -> evaluate(statement, frame));
    definitions.readUncalled();
    if (parser.wasTooDeep()
        && passage.context().runs()
        && passage.language() != Language.OTHER_CODE) {
      effects.budget().giveUp(span);
    }
    return printed;
  }

  Value exports() {
    Map<String, Value> exported = new HashMap<>(globals.asFields());
    Value module = Objects.requireNonNullElse(globals.get("module"), Value.UNKNOWN);
    Value main =
        module
            .fields()
            .getOrDefault(
                "exports",
                exported.getOrDefault("default", exported.getOrDefault("exports", Value.UNKNOWN)));
    exported.putAll(main.fields());
    return new Value(Value.HOLE, List.of(), "", List.of(), exported, main.routine());
  }

  Effects effects() {
    return effects;
  }

  Bindings bindings() {
    return bindings;
  }

  Definitions definitions() {
    return definitions;
  }

  int callDepth() {
    return callDepth;
  }

  Value input(Site site) {
    return input.holdsData() ? input : Value.from(Source.INPUT, "its input", site.at());
  }

  void print(Value value) {
    printed = Value.blend(List.of(printed, value));
  }

  Value load(String module, Syntax node, Frame frame) {
    return modules.load(module, frame.passage(), frame.site(node));
  }

  Value runBody(Syntax body, Frame frame) {
    callDepth++;
    evaluate(body, frame);
    callDepth--;
    return frame.result == null ? Value.UNKNOWN : frame.result;
  }

  Value evaluate(Syntax node, Frame frame) {
    if (depth >= DEEPEST) {
      effects.budget().giveUp(frame.span(node));
      return Value.UNKNOWN;
    }
    depth++;
    Value value =
        switch (node.kind()) {
          case NAME -> lookUp(node, frame);
          case LITERAL ->
              node.text().indexOf(Destination.HOLE) >= 0
                  ? holes.withText(node.text())
                  : Sources.literal(effects, node, frame);
          case TEMPLATE -> Value.join(evaluateAll(node.children(), frame), "");
          case MEMBER ->
              Members.named(this, evaluate(node.child(0), frame), node.text(), frame.site(node));
          case INDEX -> Members.index(this, node, frame);
          case CALL -> call(node, frame);
          case NAMED -> evaluate(node.child(0), frame);
          case LIST -> list(node, frame);
          case OBJECT -> object(node, frame);
          case CHAIN -> chain(node, frame);
          case ASSIGN -> bindings.assignment(node, frame);
          case FUNCTION ->
              Definitions.define(node, definitions.function(node, frame, Value.UNKNOWN), frame);
          case CLASS -> Definitions.define(node, definitions.type(node, frame), frame);
          case RETURN -> result(node, frame);
          case IMPORT -> definitions.imports(node, frame);
          case FOR -> control.loop(node, frame);
          case BRANCH -> control.branch(node, frame);
          case BLOCK -> control.block(node, frame);
          case COMMAND ->
              effects
                  .reader()
                  .read(
                      new Passage(frame.span(node), Language.SHELL, frame.passage().context()),
                      holes,
                      Value.UNKNOWN);
        };
    depth--;
    return value;
  }

  private List<Value> evaluateAll(Syntax[] nodes, Frame frame) {
    List<Value> values = new ArrayList<>(nodes.length);
    for (Syntax node : nodes) {
      values.add(evaluate(node, frame));
    }
    return values;
  }

  private Value lookUp(Syntax node, Frame frame) {
    Value value = frame.scope().get(node.text());
    if (value == null) {
      return Sources.reference(this, node.text(), frame.site(node));
    }
    int weight = value.text().length() / 8 + value.items().size();
    return weight < 16 || effects.budget().spendIfSpare(weight)
        ? value
        : value.withText(Value.HOLE);
  }

  private Value call(Syntax node, Frame frame) {
    Syntax callee = node.child(0);
    boolean isMethod = callee.kind() == Kind.MEMBER;
    Value receiver = isMethod ? evaluate(callee.child(0), frame) : Value.UNKNOWN;
    Value function = isMethod ? receiver.fields().get(callee.text()) : evaluate(callee, frame);
    List<Value> arguments = new ArrayList<>(node.size() - 1);
    Map<String, Value> named = Map.of();
    for (int i = 1; i < node.size(); i++) {
      Syntax argument = node.child(i);
      if (argument.kind() == Kind.NAMED) {
        named = named.isEmpty() ? new LinkedHashMap<>() : named;
        named.put(argument.text(), evaluate(argument, frame));
      } else {
        arguments.add(evaluate(argument, frame));
      }
    }
    if (function != null && function.routine() != null) {
      return function.routine().call(arguments, named, frame.span(node));
    }
    String name = function != null ? function.name() : Members.qualified(receiver, callee.text());
    String method = function == null ? callee.text() : name.substring(name.lastIndexOf('.') + 1);
    return Library.call(
        new Invocation(this, frame, node, name, method, receiver, arguments, named));
  }

  private Value list(Syntax node, Frame frame) {
    List<Value> items = evaluateAll(node.children(), frame);
    return items.isEmpty()
        ? Value.EMPTY
        : items.size() == 1 && node.child(0).kind() == Kind.FOR
            ? items.getFirst()
            : Value.list(items);
  }

  private Value object(Syntax node, Frame frame) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (Syntax entry : node.children()) {
      boolean named = entry.kind() == Kind.NAMED || entry.kind() == Kind.FUNCTION;
      Value value =
          entry.kind() == Kind.FUNCTION
              ? definitions.function(entry, frame, Value.UNKNOWN)
              : evaluate(entry, frame);
      fields.put(named ? entry.text() : "..." + fields.size(), value);
      if (entry.text().equals("defaultMode")) {
        bindings.noteIfSkipsPrompts(entry, entry.text(), value, frame);
      } else if (Variables.ROUTES.contains(entry.text())) {
        effects.setVariable(frame.site(entry), entry.text(), value);
      }
    }
    return Value.object(fields);
  }

  private Value chain(Syntax node, Frame frame) {
    Value value = evaluate(node.child(0), frame);
    for (int i = 1; i + 1 < node.size(); i += 2) {
      value = Operators.apply(node.child(i).text(), value, evaluate(node.child(i + 1), frame));
    }
    return value;
  }

  private Value result(Syntax node, Frame frame) {
    Value value = evaluate(node.child(0), frame);
    frame.result = frame.result == null ? value : value.or(frame.result);
    return value;
  }
}
