package dev.skillmoat.gate.guard.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonToken;

/** Adds a value to JSON text or cuts one out, each undoing the other to the byte. */
record Splice(String text) {

  /** Adds at the end of an object or list, laid out like what is around it. */
  String add(Span root, Span container, String key, Object value) {
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String unit = root.children().isEmpty() ? "" : indentAt(root.children().getFirst().start());
    unit = unit.isEmpty() ? "  " : unit;
    String outer = indentAt(container.open());
    boolean empty = container.children().isEmpty();
    boolean inline = !empty && !inside(container).contains("\n");
    String name = container.token() == JsonToken.START_OBJECT ? "\"" + key + "\": " : "";
    String entry =
        inline
            ? " " + name + new String(Json.compact(value), UTF_8)
            : newline + outer + unit + name + laidOut(value, newline + outer, unit);
    int close = container.end() - 1;
    int at = spaceBefore(close);
    if (empty) {
      boolean blank = inside(container).isBlank();
      return text.substring(0, at)
          + entry
          + (blank ? newline + outer : "")
          + text.substring(blank ? close : at);
    }
    int last = container.children().getLast().end();
    return commaAfter(last) >= 0
        ? text.substring(0, at) + entry + "," + text.substring(at)
        : text.substring(0, last) + "," + text.substring(last, at) + entry + text.substring(at);
  }

  /** Cuts a child out with its comma. Comments beside it stay. */
  String cut(Span container, Span child) {
    int index = container.children().indexOf(child);
    int before = index == 0 ? container.open() + 1 : container.children().get(index - 1).end();
    String gap = text.substring(before, child.start()).stripTrailing();
    String sameLine = text.substring(child.end()).lines().findFirst().orElse("");
    // The line break that ends a comment must stay.
    boolean endsComment =
        gap.indexOf("//", gap.lastIndexOf('\n') + 1) >= 0 && !sameLine.replace(",", "").isBlank();
    var rest = new StringBuilder(text);
    int own = commaAfter(child.end());
    if (own >= 0) {
      rest.deleteCharAt(own);
    }
    rest.delete(endsComment ? child.start() : spaceBefore(child.start()), child.end());
    if (own < 0 && index > 0) {
      rest.deleteCharAt(commaAfter(before));
    }
    int close = container.end() - 1 - (text.length() - rest.length());
    if (rest.substring(container.open() + 1, close).isBlank()) {
      rest.delete(container.open() + 1, close);
    }
    return rest.toString();
  }

  String inside(Span container) {
    return text.substring(container.open() + 1, container.end() - 1);
  }

  private static String laidOut(Object value, String outer, String unit) {
    List<String> lines = new ArrayList<>();
    for (String line : new String(Json.pretty(value), UTF_8).lines().toList()) {
      String bare = line.stripLeading();
      lines.add(unit.repeat((line.length() - bare.length()) / 2) + bare);
    }
    return String.join(outer + unit, lines);
  }

  private String indentAt(int offset) {
    String line = text.substring(text.lastIndexOf('\n', offset) + 1, offset);
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  private int spaceBefore(int offset) {
    return text.substring(0, offset).stripTrailing().length();
  }

  /** Where the comma after a value stands, past any comments; -1 if it has none. */
  private int commaAfter(int offset) {
    int at = offset;
    while (true) {
      if (text.startsWith("//", at)) {
        while (text.charAt(at) != '\n' && text.charAt(at) != '\r') {
          at++;
        }
      } else if (text.startsWith("/*", at)) {
        at = text.indexOf("*/", at + 2) + 2;
      } else if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        return text.charAt(at) == ',' ? at : -1;
      }
    }
  }
}
