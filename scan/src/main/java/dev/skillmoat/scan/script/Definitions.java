package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Functions, classes and imports. Each function is read in the end, whether or not it is called.
 */
final class Definitions {
  private static final Names BUILT_IN = Names.of("open eval exec print require fetch dict");

  private final Interpreter interpreter;
  private final Deque<Closure> unread = new ArrayDeque<>();
  private int repeats;

  Definitions(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  void readUncalled() {
    while (!unread.isEmpty()) {
      unread.remove().readOnce();
    }
  }

  /** Reads code that has been read before, this time with a call's own arguments. */
  Value again(Supplier<Value> reading) {
    repeats++;
    Value result = reading.get();
    repeats--;
    return result;
  }

  Value function(Syntax node, Frame frame, Value self) {
    var closure = new Closure(interpreter, node, frame, self);
    // An inner function is made anew by each call of its outer one, and needs reading only once.
    if (repeats == 0) {
      unread.add(closure);
    }
    return Value.function(closure, Map.of());
  }

  static Value define(Syntax node, Value value, Frame frame) {
    // A definition that may never be reached must not hide the language's own function.
    if (!node.text().isEmpty() && !(frame.branches > 0 && BUILT_IN.contains(node.text()))) {
      frame.scope().define(node.text(), value);
    }
    return value;
  }

  // A class and all its instances are one object, which is enough to follow data through fields.
  Value type(Syntax node, Frame frame) {
    Map<String, Value> fields = new HashMap<>(Map.of("__name__", Value.of(node.text())));
    Value type =
        Value.function((arguments, named, at) -> construct(fields, arguments, named, at), fields);
    fields.put("__class__", type);
    var body = new Frame(frame.passage(), new Scope(frame.scope()));
    for (Syntax member : node.child(0).children()) {
      if (member.kind() == Kind.FUNCTION) {
        fields.put(member.text(), function(member, frame, type));
      } else if (member.kind() == Kind.NAMED) {
        fields.put(member.text(), interpreter.evaluate(member, body));
      } else {
        interpreter.evaluate(member, body);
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

  Value imports(Syntax node, Frame frame) {
    Value module = interpreter.load(node.text(), node, frame);
    for (Syntax binding : node.children()) {
      String member = binding.child(0).text();
      if (member.equals("*")) {
        interpreter.effects().budget().spend(module.fields().size(), frame.span(node));
        module.fields().forEach(frame.scope()::define);
      } else if (member.isEmpty()) {
        frame.scope().define(binding.text(), module);
      } else {
        Value submodule =
            module.fields().containsKey(member) || frame.passage().language() != Language.PYTHON
                ? Value.UNKNOWN
                : interpreter.load(node.text() + "." + member, node, frame);
        frame
            .scope()
            .define(
                binding.text(),
                submodule.fields().isEmpty()
                    ? Members.named(interpreter, module, member, frame.site(node))
                    : submodule);
      }
    }
    return Value.UNKNOWN;
  }
}
