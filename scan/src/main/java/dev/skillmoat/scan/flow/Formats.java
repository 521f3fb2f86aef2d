package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.text.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Fills in format strings. */
public final class Formats {
  private Formats() {}

  /** {@code printf}'s and Python's {@code %s}. */
  public static Value percent(Value format, List<Value> arguments) {
    return fill(format, arguments, '%', c -> !Ascii.isLetter(c));
  }

  /** Python's {@code {}} and {@code {name}}. */
  public static Value braces(Value format, List<Value> arguments) {
    return fill(format, arguments, '{', c -> c != '}');
  }

  private static Value fill(Value format, List<Value> arguments, char opener, IntPredicate inside) {
    String text = format.text();
    List<Value> parts = new ArrayList<>();
    int at = 0;
    for (Value argument : arguments) {
      int open = Ascii.until(text, opener, at, text.length());
      parts.add(Value.of(text.substring(at, open)));
      parts.add(open < text.length() ? argument : argument.withText(""));
      at = Math.min(text.length(), Ascii.skip(text, open, text.length(), inside) + 1);
    }
    parts.add(format.withText(text.substring(at)));
    return Value.join(parts, "");
  }
}
