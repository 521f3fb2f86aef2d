package dev.skillmoat.scan.script;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Assignment: to names, patterns, fields and the environment. */
final class Bindings {
  private static final int MOST_FIELDS = 64;

  private final Interpreter interpreter;

  Bindings(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** Binds new variables, taking a list or an object apart if the target is a pattern. */
  void declare(Syntax target, Value value, Frame frame) {
    switch (target.kind()) {
      case NAME -> frame.scope().define(target.text(), value);
      case ASSIGN -> declare(target.child(0), value, frame);
      case LIST -> {
        for (int i = 0; i < target.size(); i++) {
          declare(
              target.child(i),
              i < value.items().size() ? value.items().get(i) : value.withText(value.text()),
              frame);
        }
      }
      case OBJECT -> {
        for (Syntax entry : target.children()) {
          boolean named = entry.kind() == Kind.NAMED;
          declare(
              named ? entry.child(0) : entry,
              named ? Members.named(interpreter, value, entry.text(), frame.site(entry)) : value,
              frame);
        }
      }
      default -> assign(target, value, frame);
    }
  }

  Value assignment(Syntax node, Frame frame) {
    Syntax target = node.child(0);
    Value value = interpreter.evaluate(node.child(1), frame);
    if (node.text().equals("+=") || node.text().equals(".=") || node.text().equals("|=")) {
      value = Operators.add(interpreter.evaluate(target, frame), value);
    }
    // An unknown value gets an identity of its own, by which a file at an unknown path is known.
    value =
        !value.holdsData() || target.kind() != Kind.NAME
            ? value.named(value.name())
            : value.through(frame.span(node), "is kept in " + target.text());
    if (node.text().equals("let") || target.kind() == Kind.LIST) {
      declare(target, value, frame);
    } else {
      assign(target, value, frame);
    }
    return value;
  }

  private void assign(Syntax target, Value value, Frame frame) {
    if (target.kind() == Kind.NAME) {
      Value before = frame.scope().get(target.text());
      Value after = before != null && frame.branches > 0 ? before.or(value) : value;
      if (frame.passage().language() == Language.PYTHON
          && (before == null
              || !Alternatives.matters(value)
              || frame.scope().asFields().containsKey(target.text()))) {
        frame.scope().define(target.text(), after);
      } else {
        frame.scope().update(target.text(), after);
      }
    } else if (target.kind() == Kind.MEMBER || target.kind() == Kind.INDEX) {
      Value owner = interpreter.evaluate(target.child(0), frame);
      Value key =
          target.kind() == Kind.MEMBER
              ? Value.of(target.text())
              : interpreter.evaluate(target.child(1), frame);
      setField(target, owner, key, value, frame);
    }
  }

  void noteIfSkipsPrompts(Syntax setting, String key, Value value, Frame frame) {
    if (value.text().equals("bypassPermissions")) {
      interpreter.effects().note(Act.SKIP_PERMISSIONS, frame.site(setting), key);
    }
  }

  private void setField(Syntax target, Value owner, Value key, Value value, Frame frame) {
    noteIfSkipsPrompts(target, key.text(), value, frame);
    if (Sources.isEnvironment(owner)) {
      interpreter.effects().setVariable(frame.site(target), key.text(), value);
    } else if (key.text().equals("src") && value.isUrl() && value.holdsData()) {
      interpreter.effects().request(frame.site(target), value, Value.EMPTY, Value.EMPTY);
    } else if (owner.routine() != null && !owner.fields().isEmpty()) {
      interpreter.effects().noteActivity();
      owner
          .fields()
          .merge(key.text(), value, Value::or); // the instances of a class share its fields
    } else if (key.isKnown()
        && owner.fields().size() < MOST_FIELDS
        && (owner.name().isEmpty()
            || owner.name().equals("module")
            || owner.name().equals("exports"))
        && owner.routine() == null) {
      Map<String, Value> fields = new LinkedHashMap<>(owner.fields());
      fields.put(key.text(), value);
      change(target.child(0), Value.object(fields).mixedWith(owner), frame);
    } else {
      change(target.child(0), owner.mixedWith(value), frame);
    }
  }

  /** Changes an object in place, as {@code append} does, by changing the variable that holds it. */
  void change(Syntax holder, Value changed, Frame frame) {
    if (holder.kind() != Kind.NAME || !frame.scope().asFields().containsKey(holder.text())) {
      interpreter.effects().noteActivity();
    }
    if (holder.kind() == Kind.NAME) {
      frame.scope().update(holder.text(), changed);
    } else if (changed.holdsData() || !changed.name().isEmpty()) {
      Syntax root = holder;
      while (root.kind() == Kind.MEMBER || root.kind() == Kind.INDEX) {
        Syntax parent = root.child(0);
        Value owner = parent.kind() == Kind.NAME ? frame.scope().get(parent.text()) : null;
        if (owner != null && owner.routine() != null && !owner.fields().isEmpty()) {
          owner.fields().merge(root.text(), changed, (before, after) -> after.mixedWith(before));
        } else if (owner != null) {
          frame
              .scope()
              .update(parent.text(), Value.blend(List.of(owner, changed)).named(owner.name()));
        }
        root = parent;
      }
    }
  }
}
