package dev.skillmoat.skill;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One value of {@link LooseYaml}: plain, quoted, or in brackets. */
final class LooseValue {
  private LooseValue() {}

  static boolean isEnclosed(char first) {
    return "\"'[{".indexOf(first) >= 0;
  }

  static Node parse(String written, String key, Node.Place place) {
    if (isEnclosed(written.charAt(0))) {
      try {
        return moved(Yaml.parse(written, place.source()), key, place);
      } catch (SkillmoatException _) {
        if (written.startsWith("[") && written.endsWith("]")) {
          return split(written, key, place);
        }
      }
    }
    String folded = String.join(" ", written.lines().map(String::strip).toList());
    int comment = folded.indexOf(" # ");
    String bare = unquoted(comment < 0 ? folded : folded.substring(0, comment).strip());
    return Node.scalar(Yaml.typed(bare), key, place);
  }

  static String unquoted(String text) {
    boolean quoted =
        text.length() > 1
            && "\"'".indexOf(text.charAt(0)) >= 0
            && text.charAt(0) == text.charAt(text.length() - 1);
    return quoted ? text.substring(1, text.length() - 1) : text;
  }

  /** A map whose repeated keys lose nothing that could be acted on. Of scalars the last wins. */
  static Node merged(Map<String, List<Node>> values, String key, Node.Place place) {
    Map<String, Node> members = new LinkedHashMap<>();
    values.forEach((name, nodes) -> members.put(name, merged(nodes, name)));
    return Node.map(members, key, place);
  }

  private static Node merged(List<Node> nodes, String key) {
    if (nodes.size() == 1) {
      return nodes.getFirst();
    }
    Node.Place place = nodes.getFirst().place();
    if (nodes.stream().anyMatch(Node::isMap)) {
      Map<String, List<Node>> values = new LinkedHashMap<>();
      for (Node node : nodes) {
        node.members()
            .forEach(
                (name, value) -> values.computeIfAbsent(name, _ -> new ArrayList<>()).add(value));
      }
      return merged(values, key, place);
    }
    return nodes.stream().anyMatch(Node::isList)
        ? Node.list(nodes.stream().flatMap(node -> node.items().stream()).toList(), key, place)
        : nodes.getLast();
  }

  /** A list in brackets whose items a parser refuses, such as {@code [*.example.com]}. */
  private static Node split(String written, String key, Node.Place place) {
    List<Node> items = new ArrayList<>();
    int line = place.line();
    int itemLine = line;
    int start = -1;
    for (int i = 1, depth = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      line += c == '\n' ? 1 : 0;
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if ((c == ',' && depth <= 0) || i == written.length() - 1) {
        if (start >= 0) {
          var at = new Node.Place(place.source(), itemLine, place.offset() + start);
          items.add(Node.scalar(unquoted(written.substring(start, i).strip()), key, at));
        }
        start = -1;
      } else if (start < 0 && c > ' ') {
        start = i;
        itemLine = line;
      }
    }
    return Node.list(items, key, place);
  }

  /** A value that was parsed alone, with its places counted from where it stands in the file. */
  private static Node moved(Node node, String key, Node.Place base) {
    var place =
        new Node.Place(
            base.source(),
            base.line() + node.place().line() - 1,
            base.offset() + node.place().offset());
    if (node.isList()) {
      return Node.list(
          node.items().stream().map(item -> moved(item, key, base)).toList(), key, place);
    } else if (node.isMap()) {
      Map<String, Node> members = new LinkedHashMap<>();
      node.members().forEach((name, value) -> members.put(name, moved(value, name, base)));
      return Node.map(members, key, place);
    }
    return node.at(key, place);
  }
}
