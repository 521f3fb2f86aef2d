package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of a module or of one call. */
final class Scope {
  private final Map<String, Value> variables = new HashMap<>();
  private final @Nullable Scope outer;

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  @Nullable Value get(String name) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      Value value = scope.variables.get(name);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  void define(String name, Value value) {
    variables.put(name, value);
  }

  /** Changes a variable where it was defined, or defines it here. */
  void update(String name, Value value) {
    Scope owner = this;
    while (owner != null && !owner.variables.containsKey(name)) {
      owner = owner.outer;
    }
    (owner == null ? this : owner).variables.put(name, value);
  }

  /** The variables as an object's fields, which follow later changes. */
  Map<String, Value> asFields() {
    return variables;
  }
}
