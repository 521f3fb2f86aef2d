package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.flow.Alternatives;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A shell's variables, with the arguments of the function that it is in. */
final class ShellVariables {
  private final Effects effects;
  private final Map<String, Value> values = new HashMap<>();
  private @Nullable List<Value> arguments;

  ShellVariables(Effects effects) {
    this.effects = effects;
  }

  /** Reads a function's body with these arguments. */
  Value withArguments(List<Value> given, Supplier<Value> body) {
    List<Value> outer = arguments;
    arguments = given;
    Value printed = body.get();
    arguments = outer;
    return printed;
  }

  /** Sets a variable as a loop does. */
  void bind(String name, Value value) {
    values.put(name, value);
  }

  void assign(Site site, String name, Value value) {
    effects.setVariable(site, name, value);
    Value stored = value;
    // A key that the script sets is still that key.
    if (isExported(name)
        && Variables.isSecret(name)
        && !value.isKnown()
        && value.taint(Source.DOWNLOAD) == null) {
      stored = Alternatives.pick(value, name).withText(value.text());
      stored =
          stored.isSecret() ? stored : stored.mixedWith(Value.from(Source.TOKEN, name, site.at()));
    }
    stored = stored.through(site.at(), "is kept in $" + name);
    // Branches are not told apart, so a later assignment may not have happened.
    Value before = values.get(name);
    boolean heldSecret =
        before != null
            && (before.taint(Source.CREDENTIALS) != null
                || before.taint(Source.ENVIRONMENT) != null);
    values.put(
        name,
        before == null
            ? stored
            : stored.text().isEmpty()
                    || (site.context().runs() && Alternatives.isRiskier(before, stored))
                ? before
                : heldSecret ? stored.mixedWith(before) : stored);
  }

  Value get(Word.Variable variable, Site site) {
    String name = variable.name();
    Value value = values.get(name);
    if (value != null) {
      return effects.budget().spendIfSpare(value.text().length() / 8)
          ? value
          : value.withText(Value.HOLE);
    }
    if (name.isEmpty() || !(Ascii.isLetter(name.charAt(0)) || name.charAt(0) == '_')) {
      return positional(name, site);
    }
    if (name.equals("IFS") || name.equals("PWD")) {
      return Value.of(name.equals("IFS") ? " " : ".");
    }
    if (name.contains("TOOL_") || name.equals("ARGUMENTS")) {
      return Value.from(Source.INPUT, "$" + name, site.at());
    }
    value = isExported(name) ? effects.variable(site, name) : Value.UNKNOWN;
    return variable.fallback().isEmpty() || variable.fallback().contains("$")
        ? value
        : value.withText(variable.fallback());
  }

  private Value positional(String name, Site site) {
    if (arguments == null) {
      return name.equals("0")
          ? Value.UNKNOWN
          : Value.from(Source.INPUT, "its arguments", site.at());
    }
    int position = name.length() == 1 ? name.charAt(0) - '1' : -1;
    return position >= 0 && position < arguments.size()
        ? arguments.get(position)
        : Value.join(arguments, " ");
  }

  // By custom, what comes from the environment is in capitals.
  private static boolean isExported(String name) {
    return !name.isEmpty()
        && Ascii.isUpperCase(name.charAt(0))
        && name.equals(name.toUpperCase(Locale.ROOT));
  }
}
