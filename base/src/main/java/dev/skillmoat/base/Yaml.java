package dev.skillmoat.base;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads a YAML document into nodes. Depth and aliases are bounded, and no tag builds an object. */
public final class Yaml {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_ALIASED_NODES = 10_000;
  private static final int MAX_DIGITS = 18;

  private record Anchored(Node node, int size) {}

  private final Iterator<Event> events;
  private final String text;
  private final String source;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int nodes;
  private int aliasedNodes;

  // The last mark, in the parser's code points and in Java's characters.
  private int codePoints;
  private int offset;

  private Yaml(String text, String source) {
    // A buffer smaller than the text is copied again at each refill, which is quadratic.
    var settings = LoadSettings.builder().setBufferSize(text.length() + 2).build();
    this.events = new Parse(settings).parseString(text).iterator();
    this.text = text;
    this.source = source;
  }

  /** Parses the one document; an empty text gives an absent node. A repeated key is a mistake. */
  public static Node parse(String text, String source) {
    try {
      return new Yaml(text, source).document();
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1;
      throw new SkillmoatException(source + ":" + line + ": not valid YAML: " + e.getProblem());
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new SkillmoatException(source + ": not valid YAML: " + e.getMessage());
    }
  }

  private Node document() {
    Node root = Node.scalar(null, "", new Node.Place(source, 1, 0));
    while (events.hasNext()) {
      if (events.next() instanceof NodeEvent start) {
        Node next = node(start, "", 0);
        if (root.isPresent() && next.isPresent()) {
          throw next.mistake("a second YAML document follows the first");
        }
        root = next.isPresent() ? next : root;
      }
    }
    return root;
  }

  private Node node(NodeEvent event, String key, int depth) {
    Mark mark = event.getStartMark().orElseThrow();
    offset = text.offsetByCodePoints(offset, mark.getIndex() - codePoints);
    codePoints = mark.getIndex();
    var place = new Node.Place(source, mark.getLine() + 1, offset);
    if (depth > MAX_DEPTH) {
      throw Node.scalar(null, key, place).mistake("nested more than " + MAX_DEPTH + " deep");
    }
    int before = nodes++;
    if (event instanceof AliasEvent alias) {
      return aliased(alias, key, place);
    }
    Node node;
    if (event instanceof ScalarEvent scalar) {
      node =
          Node.scalar(scalar.isPlain() ? typed(scalar.getValue()) : scalar.getValue(), key, place);
    } else if (event.getEventId() == Event.ID.SequenceStart) {
      List<Node> items = new ArrayList<>();
      while (events.next() instanceof NodeEvent item) {
        items.add(node(item, key, depth + 1));
      }
      node = Node.list(items, key, place);
    } else {
      Map<String, Node> members = new LinkedHashMap<>();
      while (events.next() instanceof NodeEvent member) {
        Node name = node(member, key, depth + 1);
        Node value = node((NodeEvent) events.next(), name.text(), depth + 1);
        if (members.put(name.text(), value) != null) {
          throw name.mistake("the key \"" + name.text() + "\" stands twice");
        }
      }
      merge(members);
      node = Node.map(members, key, place);
    }
    event
        .getAnchor()
        .ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, nodes - before)));
    return node;
  }

  // The parsers that agents use honour "<<", so a key can arrive that way.
  private static void merge(Map<String, Node> members) {
    Node merged = members.remove("<<");
    for (Node other : merged == null ? List.<Node>of() : merged.items()) {
      other.members().forEach(members::putIfAbsent);
    }
  }

  private Node aliased(AliasEvent alias, String key, Node.Place place) {
    Anchored target = anchors.get(alias.getAlias().getValue());
    if (target == null) {
      throw Node.scalar(null, key, place)
          .mistake("not valid YAML: an alias has no anchor; quote a value that starts with *");
    }
    nodes += target.size();
    aliasedNodes += target.size();
    if (aliasedNodes > MAX_ALIASED_NODES) {
      throw target.node().mistake("aliases expand to more than " + MAX_ALIASED_NODES + " values");
    }
    return target.node().at(key, target.node().place());
  }

  /** What an unquoted scalar means. Decimals stay text, so that 1.10 keeps its spelling. */
  public static @Nullable Object typed(String plain) {
    return switch (plain) {
      case "", "~", "null", "Null", "NULL" -> null;
      case "true", "True", "TRUE", "false", "False", "FALSE" -> Boolean.valueOf(plain);
      default -> isWholeNumber(plain) ? (Object) Long.valueOf(plain) : plain;
    };
  }

  private static boolean isWholeNumber(String plain) {
    return plain.length() <= MAX_DIGITS
        && (plain.charAt(0) != '0' || plain.length() == 1)
        && plain.chars().allMatch(c -> c >= '0' && c <= '9');
  }
}
