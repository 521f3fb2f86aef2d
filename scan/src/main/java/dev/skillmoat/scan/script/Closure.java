package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Budget;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function of the skill's own. It is read once with unknown arguments, and again for each call
 * that passes something which could matter.
 */
final class Closure implements Value.Routine {
  private static final int DEEPEST_CALL = 16;
  private static final int LONGEST_HELPER = 300;

  private final Interpreter interpreter;
  private final Syntax definition;
  private final Scope outer;
  private final Passage passage;
  private final Value self;
  private final Set<String> callsSeen = new HashSet<>();
  private @Nullable Value usualResult;
  private boolean running;
  private int spareCalls = 24;

  /** Whether it reaches any source or sink, or stores what it is given. */
  private boolean active;

  Closure(Interpreter interpreter, Syntax definition, Frame frame, Value self) {
    this.interpreter = interpreter;
    this.definition = definition;
    this.outer = frame.scope();
    this.passage = frame.passage();
    this.self = self;
  }

  /** Reads the function with unknown arguments, unless that has been done. */
  Value readOnce() {
    if (usualResult == null) {
      usualResult = Value.UNKNOWN;
      Span at = passage.document().span(definition.start(), definition.child(0).end());
      int before = interpreter.effects().activity();
      usualResult =
          run(List.of(), Map.of(), Value.from(Source.INPUT, "an argument", at))
              .without(Source.INPUT);
      active = interpreter.effects().activity() != before;
    }
    return usualResult;
  }

  @Override
  public Value call(List<Value> arguments, Map<String, Value> named, Span at) {
    List<Value> all = new ArrayList<>(arguments);
    all.addAll(named.values());
    Value passed = Value.blend(all);
    if (running || interpreter.callDepth() >= DEEPEST_CALL) {
      if (!running && passed.isSecret()) {
        interpreter.effects().budget().giveUp(at);
      }
      return passed.mixedWith(usualResult == null ? passed : usualResult);
    }
    Value usual = readOnce().mixedWith(passed);
    int cost = definition.end() - definition.start();
    if (active) {
      interpreter.effects().noteActivity();
    } else if (cost > LONGEST_HELPER && all.stream().noneMatch(Closure::leadsOutside)) {
      return usual;
    }
    boolean matters = Alternatives.matters(passed);
    if (!matters && all.stream().noneMatch(Closure::isTelling)) {
      return usual;
    }
    // A call that brings new data must be followed. Others only sharpen the picture, and may go
    // without.
    Budget budget = interpreter.effects().budget();
    boolean isNew = matters && callsSeen.add(signature(all));
    if (!(isNew ? budget.spend(cost, at) : spareCalls-- > 0 && budget.spendIfSpare(4L * cost))) {
      return usual;
    }
    String step =
        "is passed to " + (definition.text().isEmpty() ? "a function" : definition.text() + "()");
    Map<String, Value> traced = new HashMap<>(named);
    traced.replaceAll((_, value) -> value.through(at, step));
    List<Value> given = new ArrayList<>(arguments);
    given.replaceAll(value -> value.through(at, step));
    return interpreter.definitions().again(() -> run(given, traced, Value.UNKNOWN));
  }

  private static boolean leadsOutside(Value argument) {
    return argument.routine() != null || Channel.isOne(argument);
  }

  private static String signature(List<Value> arguments) {
    var signature = new StringBuilder();
    for (Value argument : arguments) {
      signature.append(argument.isUrl() ? Destination.of(argument.text()).host() : "").append('|');
      for (Taint taint : argument.taints()) {
        signature.append(taint.source().isSecret() ? taint.name() : taint.source().name());
      }
    }
    return signature.toString();
  }

  // An address, a path, a command, a key's name, or a file's contents.
  private static boolean isTelling(Value argument) {
    String text = argument.text();
    return !argument.items().isEmpty()
        || argument.routine() != null
        || argument.taint(Source.FILE) != null
        || (text.length() > 1
            && (text.indexOf('/') >= 0
                || text.indexOf('_') > 0
                || text.startsWith(".")
                || text.length() > 20));
  }

  private Value run(List<Value> arguments, Map<String, Value> named, Value missing) {
    var frame = new Frame(passage, new Scope(outer));
    Syntax[] parameters = definition.child(0).children();
    if (!self.fields().isEmpty()) {
      frame.scope().define("this", self);
    }
    int next = 0;
    running = true;
    for (Syntax parameter : parameters) {
      boolean hasDefault =
          parameter.kind() == Syntax.Kind.NAMED || parameter.kind() == Syntax.Kind.ASSIGN;
      Syntax target = parameter.kind() == Syntax.Kind.ASSIGN ? parameter.child(0) : parameter;
      Value value = named.get(target.text());
      if (target.text().equals("self") || target.text().equals("cls")) {
        value = self;
      } else if (value == null && next < arguments.size()) {
        value = arguments.get(next++);
      } else if (value == null && target.text().equals("kwargs")) {
        value = Value.object(named);
      }
      value =
          value != null
              ? value
              : hasDefault
                  ? interpreter.evaluate(parameter.last(), frame)
                  : missing.withText(Value.HOLE);
      if (target.kind() == Syntax.Kind.NAMED) {
        frame.scope().define(target.text(), value);
      } else {
        interpreter.bindings().declare(target, value, frame);
      }
    }
    Value result = interpreter.runBody(definition.child(1), frame);
    running = false;
    return result;
  }
}
