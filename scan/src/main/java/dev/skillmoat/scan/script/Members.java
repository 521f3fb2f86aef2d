package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import java.util.List;

/** What a field, key or element of a value holds. */
final class Members {
  private static final int LONGEST_NAME = 80;

  private Members() {}

  /** A member's full name. A very long chain forgets its start, so that names stay short. */
  static String qualified(Value owner, String member) {
    return (owner.name().length() > LONGEST_NAME ? "" : owner.name()) + "." + member;
  }

  /** What {@code owner.name} gives. */
  static Value named(Interpreter interpreter, Value owner, String name, Site site) {
    Value field = owner.fields().get(name);
    if (field != null) {
      return field;
    }
    if (Sources.isEnvironment(owner)) {
      return interpreter.effects().variable(site, name);
    }
    return switch (name) {
      case "parent" -> Value.UNKNOWN;
      case "stdin" ->
          owner.name().equals("sys") || owner.name().equals("process")
              ? interpreter.input(site)
              : owner;
      case "stdout", "body" -> owner;
      default -> {
        Value part = Alternatives.pick(owner, name);
        yield owner.name().isEmpty() || Channel.isOne(owner)
            ? part
            : Sources.reference(interpreter, qualified(owner, name), site).mixedWith(part);
      }
    };
  }

  /** What {@code owner[key]} and {@code owner.get(key)} give. */
  static Value element(Interpreter interpreter, Value owner, Value key, Site site) {
    if (key.isKnown()
        && key.text().length() < LONGEST_NAME
        && !Ascii.all(key.text(), Ascii::isDigit)) {
      return named(interpreter, owner, key.text(), site);
    }
    if (Sources.isEnvironment(owner) && key.taint(Source.ENVIRONMENT) == null) {
      interpreter.effects().noteActivity(); // a caller may say which variable
      return Value.UNKNOWN;
    }
    return owner.items().isEmpty()
        ? Value.blend(List.of(owner))
        : Alternatives.mostTelling(owner.items());
  }

  /** What a subscript gives, slices included. */
  static Value index(Interpreter interpreter, Syntax node, Frame frame) {
    Value owner = interpreter.evaluate(node.child(0), frame);
    Syntax key = node.child(1);
    Value chosen = interpreter.evaluate(key, frame);
    if (key.kind() != Syntax.Kind.LIST) {
      return element(interpreter, owner, chosen, frame.site(node));
    }
    return key.text().equals("reversed") && owner.isKnown()
        ? interpreter.effects().decode(frame.site(node), owner, "reversal", Decoding::reversed)
        : Value.blend(List.of(owner));
  }
}
