package dev.skillmoat.skill;

import dev.skillmoat.base.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads YAML that a parser refuses as its author meant it, by indentation alone. A value runs to
 * the end of its line whatever it holds, a tab indents, and a repeated key adds to a list or map.
 */
final class LooseYaml {
  private static final int MAX_DEPTH = 64;
  private static final int TAB = 8;
  private static final Set<String> ACTED_ON =
      Set.of("name", "allowed-tools", "allowed_domains", "hooks");

  /** What is left of a line: from {@code start}, which stands in column {@code indent}. */
  private record Line(int number, int indent, int start, int end) {}

  private final String text;
  private final List<Line> lines = new ArrayList<>();
  private int next;

  private LooseYaml(String text) {
    this.text = text;
    for (int start = 0, number = 1; start < text.length(); number++) {
      int following = Frontmatter.nextLine(text, start);
      int end = following;
      while (end > start && text.charAt(end - 1) <= ' ') {
        end--;
      }
      Line line = rest(new Line(number, 0, start, end), start);
      if (line.start() < end) {
        lines.add(line);
      }
      start = following;
    }
  }

  static Node parse(String text) {
    return new LooseYaml(text).map(-1, "", 0);
  }

  /** The keys on the coming lines that are indented past {@code outer}. */
  private Node map(int outer, String key, int depth) {
    Node.Place place = next < lines.size() ? place(lines.get(next)) : place(new Line(1, 0, 0, 0));
    Map<String, List<Node>> values = new LinkedHashMap<>();
    while (more(outer)) {
      Line line = lines.get(next++);
      int colon = colon(line, true);
      if (colon >= 0) {
        String name = LooseValue.unquoted(text.substring(line.start(), colon).strip());
        values
            .computeIfAbsent(name, _ -> new ArrayList<>())
            .add(value(rest(line, colon + 1), line.indent(), name, depth));
      }
    }
    return LooseValue.merged(values, key, place);
  }

  private Node list(String key, int depth) {
    Line first = lines.get(next);
    List<Node> items = new ArrayList<>();
    while (more(first.indent() - 1) && isItem(lines.get(next))) {
      Line dash = lines.get(next);
      Line item = rest(dash, dash.start() + 1);
      if (depth < MAX_DEPTH && (isItem(item) || colon(item, false) >= 0)) {
        lines.set(next, item);
        items.add(isItem(item) ? list(key, depth + 1) : map(dash.indent(), key, depth + 1));
      } else {
        next++;
        items.add(value(item, dash.indent(), key, depth));
      }
    }
    return Node.list(items, key, place(first));
  }

  /** What follows a key or a dash in column {@code indent}: on its line, or below it. */
  private Node value(Line rest, int indent, String key, int depth) {
    String written = text.substring(rest.start(), rest.end());
    if (isBlockHeader(written)) {
      return Node.scalar(block(indent, written), key, place(rest));
    }
    Line first = rest;
    if (written.isEmpty() || written.startsWith("#") || isAnchor(written)) {
      boolean underKey = colonPrecedes(rest);
      if (depth < MAX_DEPTH && more(underKey ? indent - 1 : indent) && isItem(lines.get(next))) {
        return list(key, depth + 1);
      } else if (!more(indent)) {
        return Node.scalar(null, key, place(rest));
      } else if (depth < MAX_DEPTH && colon(lines.get(next), false) >= 0) {
        return map(indent, key, depth + 1);
      }
      first = lines.get(next++);
    }
    int end = first.end();
    while (next < lines.size() && continues(lines.get(next), indent, key, first)) {
      end = lines.get(next++).end();
    }
    return LooseValue.parse(text.substring(first.start(), end), key, place(first));
  }

  // A deeper line continues a value, unless it is a key that was indented by mistake. In brackets,
  // quotes and a description, a word before a colon is seldom a key.
  private boolean continues(Line line, int indent, String key, Line first) {
    char c = text.charAt(line.start());
    if (line.indent() <= indent || c == '#') {
      return line.indent() == indent && (c == ']' || c == '}');
    }
    int colon = colon(line, false);
    return colon < 0
        || LooseValue.isEnclosed(text.charAt(first.start()))
        || (key.equals("description") && !ACTED_ON.contains(text.substring(line.start(), colon)));
  }

  private String block(int indent, String header) {
    boolean literal = header.startsWith("|");
    var block = new StringBuilder();
    int margin = next < lines.size() ? lines.get(next).indent() : 0;
    for (; next < lines.size() && lines.get(next).indent() > indent; next++) {
      Line line = lines.get(next);
      if (!block.isEmpty()) {
        int blank = line.number() - lines.get(next - 1).number() - 1;
        block.repeat('\n', literal ? blank + 1 : blank).append(literal || blank > 0 ? "" : " ");
      }
      block.repeat(' ', Math.max(0, line.indent() - margin)).append(text, line.start(), line.end());
    }
    return block.append(header.startsWith("-", 1) ? "" : "\n").toString();
  }

  /** Passes comments, and says whether the coming line is indented past {@code outer}. */
  private boolean more(int outer) {
    while (next < lines.size() && text.charAt(lines.get(next).start()) == '#') {
      next++;
    }
    return next < lines.size() && lines.get(next).indent() > outer;
  }

  /** Where the line's key ends, or -1. {@code tight} also takes {@code key:value}. */
  private int colon(Line line, boolean tight) {
    for (int i = line.start(); i < line.end(); i++) {
      char c = text.charAt(i);
      if (c == ':' && (tight || i + 1 == line.end() || text.charAt(i + 1) <= ' ')) {
        return i > line.start() ? i : -1;
      } else if (c == ' ' ? !text.startsWith(":", i + 1) : "[{(".indexOf(c) >= 0) {
        return -1;
      }
    }
    return -1;
  }

  private boolean colonPrecedes(Line rest) {
    int i = rest.start() - 1;
    while (text.charAt(i) <= ' ') {
      i--;
    }
    return text.charAt(i) == ':';
  }

  private boolean isItem(Line line) {
    return line.start() < line.end()
        && text.charAt(line.start()) == '-'
        && (line.start() + 1 == line.end() || text.charAt(line.start() + 1) <= ' ');
  }

  private static boolean isBlockHeader(String written) {
    int comment = written.indexOf(" #");
    String header = (comment < 0 ? written : written.substring(0, comment)).strip();
    return (header.startsWith("|") || header.startsWith(">"))
        && header.chars().skip(1).allMatch(c -> c == '-' || c == '+' || Character.isDigit(c));
  }

  private static boolean isAnchor(String written) {
    return (written.startsWith("&") || written.startsWith("!!")) && written.indexOf(' ') < 0;
  }

  /** The line from its first visible character at or after {@code from}. */
  private Line rest(Line line, int from) {
    int indent = line.indent() + from - line.start();
    int start = from;
    for (; start < line.end() && isSpace(text.charAt(start)); start++) {
      indent += text.charAt(start) == '\t' ? TAB : 1;
    }
    return new Line(line.number(), indent, start, line.end());
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || Character.isSpaceChar(c);
  }

  private static Node.Place place(Line line) {
    return new Node.Place(Names.ENTRY, line.number(), line.start());
  }
}
