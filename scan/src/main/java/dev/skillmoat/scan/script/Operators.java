package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Formats;
import dev.skillmoat.scan.flow.Value;
import java.util.ArrayList;
import java.util.List;

/** What operators do to abstract values. Without precedence, a chain is read from the left. */
final class Operators {
  private static final int LONGEST_LIST = 64;

  private Operators() {}

  static Value apply(String operator, Value left, Value right) {
    return switch (operator) {
      case "+", "." -> add(left, right);
      case "/" -> Value.join(List.of(left, right), "/");
      case "%" -> Formats.percent(left, right.items().isEmpty() ? List.of(right) : right.items());
      case "or", "||", "??" -> right.or(left);
      case "and", "&&" -> right;
      case "*", "^", "|", "&", "-" -> Value.blend(List.of(left, right));
      default -> Value.UNKNOWN;
    };
  }

  static Value add(Value left, Value right) {
    if (left.text().isEmpty() && !left.holdsData()) {
      return right;
    }
    if (left.items().isEmpty() || left.items().size() > LONGEST_LIST) {
      return left.plus(right);
    }
    List<Value> items = new ArrayList<>(left.items());
    items.addAll(
        right.items().isEmpty() || right.items().size() > LONGEST_LIST
            ? List.of(right)
            : right.items());
    return Value.list(items);
  }
}
