package dev.skillmoat.base;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON or YAML document that knows where it stands, so that a mistake names its line.
 *
 * <p>{@link #get}, {@link #text}, {@link #items} and {@link #members} forgive a wrong type, for
 * strangers' files. The {@code as} methods refuse it, for files that Skillmoat must understand.
 */
public final class Node {
  /** Where a value starts: a file's name, a line from 1, and a character offset. */
  public record Place(String source, int line, int offset) {}

  private final @Nullable Object value;
  private final String key;
  private final Place place;

  private Node(@Nullable Object value, String key, Place place) {
    this.value = value;
    this.key = key;
    this.place = place;
  }

  /** A string, number, boolean or null that stands under a key. */
  public static Node scalar(@Nullable Object value, String key, Place place) {
    return new Node(value, key, place);
  }

  public static Node list(List<Node> items, String key, Place place) {
    return new Node(List.copyOf(items), key, place);
  }

  public static Node map(Map<String, Node> members, String key, Place place) {
    return new Node(Collections.unmodifiableMap(members), key, place);
  }

  /** The same value under another key and at another place. */
  public Node at(String otherKey, Place otherPlace) {
    return new Node(value, otherKey, otherPlace);
  }

  public Place place() {
    return place;
  }

  /** The key that this value, or the list that holds it, stands under. */
  public String key() {
    return key;
  }

  /** False for null and for a member that is not there. */
  public boolean isPresent() {
    return value != null;
  }

  public boolean isMap() {
    return value instanceof Map;
  }

  public boolean isList() {
    return value instanceof List;
  }

  /** The member, or an absent node. */
  public Node get(String name) {
    Node member = members().get(name);
    return member != null ? member : new Node(null, name, place);
  }

  /** A scalar as text; otherwise the empty string. */
  public String text() {
    return value == null || isMap() || isList() ? "" : value.toString();
  }

  /** A list's items; any other value that is present counts as a list of one. */
  @SuppressWarnings("unchecked")
  public List<Node> items() {
    return value instanceof List<?> items
        ? (List<Node>) items
        : isPresent() ? List.of(this) : List.of();
  }

  /** A map's members in order; otherwise none. */
  @SuppressWarnings("unchecked")
  public Map<String, Node> members() {
    return value instanceof Map<?, ?> members ? (Map<String, Node>) members : Map.of();
  }

  public String asString() {
    if (value instanceof String text) {
      return text;
    }
    throw expected("text");
  }

  public @Nullable String asStringOrNull() {
    return isPresent() ? asString() : null;
  }

  public long asLong() {
    if (value instanceof Integer || value instanceof Long) {
      return ((Number) value).longValue();
    }
    throw expected("a whole number");
  }

  public double asDouble() {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw expected("a number");
  }

  public boolean asBoolean() {
    if (value instanceof Boolean truth) {
      return truth;
    }
    throw expected("true or false");
  }

  /** A list's items; none if absent. */
  public List<Node> asList() {
    if (isList() || !isPresent()) {
      return items();
    }
    throw expected("a list");
  }

  /** A map's members; none if absent. */
  public Map<String, Node> asMap() {
    if (isMap() || !isPresent()) {
      return members();
    }
    throw expected("a set of keys and values");
  }

  /** This map, if it has no key but those named: a misspelt key must not pass for an absent one. */
  public Node allowing(String... names) {
    for (Node member : asMap().values()) {
      if (!List.of(names).contains(member.key)) {
        throw new SkillmoatException(
            member.where() + "unknown key \"" + member.key + "\"",
            "the keys here are " + String.join(", ", names));
      }
    }
    return this;
  }

  /** A failure that names this value's file and line. */
  public SkillmoatException mistake(String message) {
    return new SkillmoatException(where() + message);
  }

  @Nullable Object value() {
    return value;
  }

  private SkillmoatException expected(String type) {
    String name = key.isEmpty() ? "the document" : "\"" + key + "\"";
    return mistake(name + (isPresent() ? " must be " + type : " is missing"));
  }

  private String where() {
    return place.source() + ":" + place.line() + ": ";
  }
}
