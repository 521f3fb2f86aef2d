package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Disk;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call of something outside the skill.
 *
 * @param name its full name with aliases resolved, such as {@code requests.Session().post}
 * @param method the last part of that name
 * @param receiver the object of a method
 */
record Invocation(
    Interpreter interpreter,
    Frame frame,
    Syntax node,
    String name,
    String method,
    Value receiver,
    List<Value> arguments,
    Map<String, Value> named) {

  private static final CharClass IN_ROOT = new CharClass(c -> c != '.' && c != '(' && c != '/');
  private static final Names GLOBAL_OBJECTS =
      Names.of("builtins __builtins__ window globalThis global");

  /** The first part of the name: a module, or a global. */
  String root() {
    return name.substring(0, Ascii.skip(name, 0, name.length(), IN_ROOT));
  }

  /** Whether it is called on nothing, or on the language's own globals. */
  boolean isGlobal() {
    int dot = name.lastIndexOf('.');
    return dot < 0 || GLOBAL_OBJECTS.contains(name.substring(0, dot));
  }

  Value argument(int index) {
    return index < arguments.size() ? arguments.get(index) : Value.UNKNOWN;
  }

  /** A keyword argument, or a field of an object of options. */
  @Nullable Value option(String... names) {
    for (String option : names) {
      Value value = named.get(option);
      for (int i = 0; value == null && i < arguments.size(); i++) {
        value = arguments.get(i).fields().get(option);
      }
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** Whether an option is written as this constant, such as {@code True}. */
  boolean optionIs(String option, String constant) {
    Value value = option(option);
    return value != null && value.name().equalsIgnoreCase(constant);
  }

  /** Something made from the receiver and every argument. */
  Value everything() {
    Value all = Value.blend(arguments).mixedWith(receiver);
    return named.isEmpty() ? all : all.mixedWith(Value.blend(named.values()));
  }

  Effects effects() {
    return interpreter.effects();
  }

  Disk disk() {
    return effects().disk();
  }

  Site site() {
    return frame.site(node);
  }

  Language language() {
    return frame.passage().language();
  }

  /** Makes the receiver's variable hold another value. */
  void changeReceiver(Value changed) {
    if (node.child(0).kind() == Syntax.Kind.MEMBER) {
      interpreter.bindings().change(node.child(0).child(0), changed, frame);
    }
  }

  /** Hands a result to each function among the arguments, as callbacks get it. */
  Value callBack(Value result) {
    Value returned = result;
    for (Value argument : arguments) {
      if (argument.routine() instanceof Closure callback) {
        returned = callback.call(List.of(result, result), Map.of(), site().at());
      }
    }
    return returned;
  }
}
