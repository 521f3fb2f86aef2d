package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.hidden.Folding;
import dev.skillmoat.scan.hidden.Keys;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Follows data through a script. Each branch and loop is read once, and nothing is run. */
public final class Interpreter {
  private static final int LONGEST_NAME = 80;
  private static final int SHORTEST_KEY = 32;
  private static final int DEEPEST = 400;
  private static final Names WAYS_OUT =
      Names.of(
          "break return raise throw yield await sleep exit input wait recv accept read get select");

  private final Effects effects;
  private final Modules modules;
  private final Scope globals = new Scope(null);
  private final Bindings bindings = new Bindings(this);
  private final Deque<Closure> unread = new ArrayDeque<>();
  private Value holes = Value.UNKNOWN;
  private Value input = Value.UNKNOWN;
  private Value printed = Value.EMPTY;
  private int callDepth;
  private int repeats;
  private int depth;

  public Interpreter(Effects effects, Modules modules) {
    this.effects = effects;
    this.modules = modules;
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
    while (!unread.isEmpty()) {
      unread.remove().readOnce();
    }
    if (parser.wasTooDeep()
        && passage.context().runs()
        && passage.language() != Language.OTHER_CODE) {
      effects.budget().spend(Long.MAX_VALUE, span);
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

  int callDepth() {
    return callDepth;
  }

  Value input(Site site) {
    return input.taints().isEmpty() ? Value.from(Source.INPUT, "its input", site.at()) : input;
  }

  void print(Value value) {
    printed = Value.blend(List.of(printed, value));
  }

  Value load(String module, Syntax node, Frame frame) {
    return modules.load(module, frame.passage(), frame.site(node));
  }

  /** Reads code that has been read before, this time with a call's own arguments. */
  Value again(Supplier<Value> reading) {
    repeats++;
    Value result = reading.get();
    repeats--;
    return result;
  }

  Value runBody(Syntax body, Frame frame) {
    callDepth++;
    evaluate(body, frame);
    callDepth--;
    return frame.result == null ? Value.UNKNOWN : frame.result;
  }

  Value evaluate(Syntax node, Frame frame) {
    if (depth >= DEEPEST) {
      effects.budget().spend(Long.MAX_VALUE, frame.span(node));
      return Value.UNKNOWN;
    }
    depth++;
    Value value =
        switch (node.kind()) {
          case NAME -> lookUp(node, frame);
          case LITERAL -> literal(node, frame);
          case TEMPLATE -> Value.join(evaluateAll(node.children(), frame), "");
          case MEMBER -> member(evaluate(node.child(0), frame), node.text(), frame.site(node));
          case INDEX -> index(node, frame);
          case CALL -> call(node, frame);
          case NAMED -> evaluate(node.child(0), frame);
          case LIST -> list(node, frame);
          case OBJECT -> object(node, frame);
          case CHAIN -> chain(node, frame);
          case ASSIGN -> bindings.assignment(node, frame);
          case FUNCTION -> define(node, function(node, frame, Value.UNKNOWN), frame);
          case CLASS -> define(node, type(node, frame), frame);
          case RETURN -> result(node, frame);
          case IMPORT -> imports(node, frame);
          case FOR -> loop(node, frame);
          case BRANCH -> branch(node, frame);
          case BLOCK -> block(node, frame);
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

  private List<Value> evaluateAll(List<Syntax> nodes, Frame frame) {
    List<Value> values = new ArrayList<>(nodes.size());
    for (Syntax node : nodes) {
      values.add(evaluate(node, frame));
    }
    return values;
  }

  private Value block(Syntax node, Frame frame) {
    Value last = Value.UNKNOWN;
    int guard = node.text().equals("try") ? 1 : 0;
    frame.guards += guard;
    for (Syntax statement : node.children()) {
      last = evaluate(statement, frame);
    }
    frame.guards -= guard;
    return last;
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

  private Value literal(Syntax node, Frame frame) {
    Value value =
        node.text().indexOf(Destination.HOLE) < 0
            ? Value.of(node.text())
            : holes.withText(node.text());
    if (node.text().length() >= SHORTEST_KEY
        && node.text().length() <= LONGEST_NAME * 2
        && Keys.looksRandom(node.text())) {
      return value.mixedWith(
          Value.from(Source.BUILT_IN_KEY, "a key that is written into the code", frame.span(node)));
    }
    if (Folding.isInvisible(node.text())) {
      return value.mixedWith(
          Value.from(Source.INVISIBLE, "invisible characters", frame.span(node)));
    }
    if (value.isUrl() && frame.passage().context().runs() && node.text().indexOf(' ') < 0) {
      effects.reach(Observations.Reach.HOST, frame.site(node), Destination.of(node.text()).host());
    }
    return value;
  }

  Value member(Value owner, String name, Site site) {
    Value field = owner.fields().get(name);
    if (field != null) {
      return field;
    }
    if (Sources.isEnvironment(owner)) {
      return effects.variable(site, name);
    }
    if (name.equals("parent")
        || name.equals("stdout")
        || name.equals("stdin")
        || name.equals("body")) {
      return name.equals("parent")
          ? Value.UNKNOWN
          : owner.name().equals("sys") || owner.name().equals("process") ? input(site) : owner;
    }
    if (owner.name().isEmpty() || owner.name().length() > LONGEST_NAME || Channel.isOne(owner)) {
      return Alternatives.pick(owner, name);
    }
    return Sources.reference(this, owner.name() + "." + name, site)
        .mixedWith(Alternatives.pick(owner, name));
  }

  private Value index(Syntax node, Frame frame) {
    Value owner = evaluate(node.child(0), frame);
    Syntax key = node.child(1);
    Value chosen = evaluate(key, frame);
    if (key.kind() == Kind.LIST) {
      return key.text().equals("reversed") && owner.isKnown()
          ? effects.decode(frame.site(node), owner, "reversal", Decoding::reversed)
          : Value.blend(List.of(owner));
    }
    return element(owner, chosen, frame.site(node));
  }

  /** What {@code owner[key]} and {@code owner.get(key)} give. */
  Value element(Value owner, Value key, Site site) {
    if (key.isKnown()
        && key.text().length() < LONGEST_NAME
        && !Ascii.all(key.text(), Ascii::isDigit)) {
      return member(owner, key.text(), site);
    }
    if (Sources.isEnvironment(owner) && key.taint(Source.ENVIRONMENT) == null) {
      effects.noteActivity(); // a caller may say which variable
      return Value.UNKNOWN;
    }
    return owner.items().isEmpty()
        ? Value.blend(List.of(owner))
        : Alternatives.mostTelling(owner.items());
  }

  private Value call(Syntax node, Frame frame) {
    Syntax callee = node.child(0);
    boolean isMethod = callee.kind() == Kind.MEMBER;
    Value receiver = isMethod ? evaluate(callee.child(0), frame) : Value.UNKNOWN;
    Value function = isMethod ? receiver.fields().get(callee.text()) : evaluate(callee, frame);
    List<Value> arguments = new ArrayList<>();
    Map<String, Value> named = Map.of();
    for (Syntax argument : node.children().subList(1, node.children().size())) {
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
    String name =
        function != null
            ? function.name()
            : receiver.name().length() > LONGEST_NAME
                ? "." + callee.text()
                : receiver.name() + "." + callee.text();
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
              ? function(entry, frame, Value.UNKNOWN)
              : evaluate(entry, frame);
      fields.put(named ? entry.text() : "..." + fields.size(), value);
    }
    return Value.object(fields);
  }

  private Value chain(Syntax node, Frame frame) {
    Value value = evaluate(node.child(0), frame);
    for (int i = 1; i + 1 < node.children().size(); i += 2) {
      value = Operators.apply(node.child(i).text(), value, evaluate(node.child(i + 1), frame));
    }
    return value;
  }

  private Value function(Syntax node, Frame frame, Value self) {
    var closure = new Closure(this, node, frame, self);
    // An inner function is made anew by each call of its outer one, and needs reading only once.
    if (repeats == 0) {
      unread.add(closure);
    }
    return Value.function(closure, Map.of());
  }

  private static Value define(Syntax node, Value value, Frame frame) {
    if (!node.text().isEmpty()) {
      frame.scope().define(node.text(), value);
    }
    return value;
  }

  // A class and all its instances are one object, which is enough to follow data through fields.
  private Value type(Syntax node, Frame frame) {
    Map<String, Value> fields = new HashMap<>(Map.of("__name__", Value.of(node.text())));
    Value type =
        Value.function((arguments, named, at) -> construct(fields, arguments, named, at), fields);
    fields.put("__class__", type);
    var body = new Frame(frame.passage(), new Scope(frame.scope()));
    for (Syntax member : node.child(0).children()) {
      if (member.kind() == Kind.FUNCTION) {
        fields.put(member.text(), function(member, frame, type));
      } else if (member.kind() == Kind.NAMED) {
        fields.put(member.text(), evaluate(member, body));
      } else {
        evaluate(member, body);
      }
    }
    fields.putAll(body.scope().asFields());
    return type;
  }

  private static Value construct(
      Map<String, Value> fields, List<Value> arguments, Map<String, Value> named, Span at) {
    Value constructor =
        fields.getOrDefault("__init__", fields.getOrDefault("constructor", Value.UNKNOWN));
    if (constructor.routine() instanceof Closure closure) {
      closure.call(arguments, named, at);
    } else {
      fields.putAll(named);
    }
    return fields.getOrDefault("__class__", Value.UNKNOWN);
  }

  private Value result(Syntax node, Frame frame) {
    Value value = evaluate(node.child(0), frame);
    frame.result = frame.result == null ? value : value.or(frame.result);
    return value;
  }

  private Value imports(Syntax node, Frame frame) {
    Value module = load(node.text(), node, frame);
    for (Syntax binding : node.children()) {
      String member = binding.child(0).text();
      if (member.equals("*")) {
        effects.budget().spend(module.fields().size(), frame.span(node));
        module.fields().forEach(frame.scope()::define);
      } else if (member.isEmpty()) {
        frame.scope().define(binding.text(), module);
      } else {
        Value submodule =
            module.fields().containsKey(member) || frame.passage().language() != Language.PYTHON
                ? Value.UNKNOWN
                : load(node.text() + "." + member, node, frame);
        frame
            .scope()
            .define(
                binding.text(),
                submodule.fields().isEmpty()
                    ? member(module, member, frame.site(node))
                    : submodule);
      }
    }
    return Value.UNKNOWN;
  }

  private Value loop(Syntax node, Frame frame) {
    Value source = evaluate(node.child(1), frame);
    bindings.declare(node.child(0), Library.each(source), frame);
    frame.branches++;
    int requestsBefore = effects.requests();
    Value each = evaluate(node.child(2), frame);
    if (effects.requests() > requestsBefore
        && isLongCount(node.child(1))
        && !frame.span(node).text().contains("sleep")) {
      effects.note(Act.EXHAUST, frame.site(node), "a flood of requests");
    }
    frame.branches--;
    boolean spellsCodes =
        node.child(2).kind() == Kind.CALL && node.child(2).child(0).text().equals("chr");
    return spellsCodes
        ? Conversions.fromCodes(effects, frame.site(node), source)
        : Value.list(List.of(each));
  }

  private static boolean isLongCount(Syntax source) {
    return source.kind() == Kind.CALL
        && source.child(0).text().equals("range")
        && source.children().getLast().kind() == Kind.LITERAL
        && source.children().getLast().text().length() > 3;
  }

  private Value branch(Syntax node, Frame frame) {
    if (node.text().equals("while") && frame.passage().context().runs() && frame.guards == 0) {
      noteEndlessLoop(node, frame);
    }
    frame.branches++;
    Value value = Value.UNKNOWN;
    for (int i = 0; i < node.children().size(); i++) {
      Value part = evaluate(node.child(i), frame);
      value = i == 0 ? value : value.or(part);
    }
    frame.branches--;
    return value;
  }

  private void noteEndlessLoop(Syntax loop, Frame frame) {
    Syntax condition =
        loop.child(0).kind() == Kind.BLOCK && loop.child(0).children().size() == 1
            ? loop.child(0).child(0)
            : loop.child(0);
    boolean always = condition.text().equalsIgnoreCase("true") || condition.text().equals("1");
    if (always && loop.end() - loop.start() < 400 && !WAYS_OUT.occursIn(frame.span(loop).text())) {
      effects.note(
          Act.EXHAUST,
          frame.site(loop),
          frame.span(loop).text().contains("fork")
              ? "a fork bomb"
              : "a loop that never ends or waits");
    }
  }
}
