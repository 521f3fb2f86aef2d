package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a value without running anything.
 *
 * @param text its text, with {@link Destination#HOLE} for each unknown part
 * @param taints the sources that it holds data from
 * @param name what it refers to outside the skill, such as {@code requests.post}; or empty
 */
public record Value(
    String text,
    List<Taint> taints,
    String name,
    List<Value> items,
    Map<String, Value> fields,
    @Nullable Routine routine) {

  /** A function of the skill's own. */
  public interface Routine {
    Value call(List<Value> arguments, Map<String, Value> named, Span at);
  }

  // Most values hold no data, and comparing with this is quicker than asking their lists.
  private static final List<Taint> NO_TAINTS = List.of();

  public static final String HOLE = String.valueOf(Destination.HOLE);
  public static final Value UNKNOWN = of(HOLE);
  public static final Value EMPTY = of("");

  private static final int LONGEST_JOINED_TEXT = 8192;
  private static final int MOST_TAINTS = 12;

  public static Value of(String text) {
    return of(text, NO_TAINTS);
  }

  public static Value of(String text, List<Taint> taints) {
    return new Value(text, taints, "", List.of(), Map.of(), null);
  }

  public static Value from(Source source, String name, Span at) {
    return of(HOLE, List.of(Taint.from(source, name, at)));
  }

  public static Value reference(String name) {
    return UNKNOWN.named(name);
  }

  public static Value list(List<Value> items) {
    return new Value(HOLE, taintsOf(items), "", items, Map.of(), null);
  }

  public static Value object(Map<String, Value> fields) {
    return new Value(HOLE, taintsOf(fields.values()), "", List.of(), fields, null);
  }

  public static Value function(Routine routine, Map<String, Value> fields) {
    return new Value(HOLE, List.of(), "", List.of(), fields, routine);
  }

  /** Something unknown that was made from all of these. */
  public static Value blend(Collection<Value> parts) {
    List<Taint> taints = taintsOf(parts);
    return taints.isEmpty() ? UNKNOWN : of(HOLE, taints);
  }

  public static Value join(List<Value> parts, String separator) {
    var text = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      text.append(i == 0 ? "" : separator);
      String part = parts.get(i).text;
      if (text.length() + part.length() > LONGEST_JOINED_TEXT && parts.size() > 1) {
        text.append(HOLE);
        break;
      }
      text.append(part);
    }
    return of(text.toString(), taintsOf(parts));
  }

  public Value plus(Value other) {
    return join(List.of(this, other), "");
  }

  public Value withText(String changed) {
    return of(changed, taints);
  }

  public Value named(String changed) {
    return new Value(text, taints, changed, items, fields, routine);
  }

  /** The same value, which now also holds the other's data. */
  public Value mixedWith(Value other) {
    if (!other.holdsData()) {
      return this;
    }
    List<Taint> mixed = union(taints, other.taints);
    return mixed.size() == taints.size() && taints.size() < MOST_TAINTS ? this : withTaints(mixed);
  }

  /** What a variable holds after a branch that may or may not have assigned {@code other}. */
  public Value or(Value other) {
    if (Alternatives.isRiskier(this, other)) {
      return mixedWith(other);
    }
    return other.text.equals(HOLE)
            && other.name.isEmpty()
            && other.routine == null
            && text.length() > 1
        ? mixedWith(other)
        : other.mixedWith(this);
  }

  public Value through(Span at, String what) {
    return mapTaints(taint -> taint.through(at, what));
  }

  public Value in(Taint.Form form) {
    return mapTaints(taint -> taint.in(form));
  }

  public Value without(Source source) {
    return taint(source) == null
        ? this
        : withTaints(taints.stream().filter(taint -> taint.source() != source).toList());
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean holdsData() {
    return taints != NO_TAINTS && !taints.isEmpty();
  }

  public @Nullable Taint taint(Source source) {
    for (int i = 0, count = holdsData() ? taints.size() : 0; i < count; i++) {
      if (taints.get(i).source() == source) {
        return taints.get(i);
      }
    }
    return null;
  }

  public boolean isSecret() {
    return holdsData() && taints.stream().anyMatch(taint -> taint.source().isSecret());
  }

  public boolean isKnown() {
    return text.indexOf(Destination.HOLE) < 0;
  }

  public boolean isUrl() {
    return text.length() > 4
        && (text.startsWith("http://")
            || text.startsWith("https://")
            || text.startsWith("ws://")
            || text.startsWith("wss://")
            || text.startsWith("ftp://"));
  }

  private Value mapTaints(UnaryOperator<Taint> change) {
    if (!holdsData()) {
      return this;
    }
    List<Taint> changed = new ArrayList<>(taints);
    changed.replaceAll(change);
    return withTaints(changed);
  }

  private Value withTaints(List<Taint> changed) {
    return new Value(text, changed, name, items, fields, routine);
  }

  private static List<Taint> taintsOf(Collection<Value> values) {
    List<Taint> all = NO_TAINTS;
    for (Value value : values) {
      all = value.holdsData() ? union(all, value.taints) : all;
    }
    return all;
  }

  // When there are too many, the least sensitive give way, so that padding cannot push a key out.
  private static List<Taint> union(List<Taint> first, List<Taint> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    List<Taint> all = first;
    for (Taint taint : second) {
      if (isNew(taint, all)) {
        all = new ArrayList<>(all);
        all.add(taint);
      }
    }
    if (all.size() > MOST_TAINTS) {
      all.sort(Comparator.comparing(Taint::source));
      all.subList(MOST_TAINTS, all.size()).clear();
    }
    return all;
  }

  private static boolean isPrized(Taint taint) {
    return taint.source() == Source.TOKEN && Variables.hasKnownIssuer(taint.name());
  }

  private static boolean isNew(Taint taint, List<Taint> known) {
    int alike = 0;
    for (Taint other : known) {
      if (other.source() == taint.source() && other.form() == taint.form()) {
        if (other.name().equals(taint.name())) {
          return false;
        }
        alike += isPrized(other) == isPrized(taint) ? 1 : 0;
      }
    }
    return alike < (taint.source().isSecret() ? 4 : taint.source() == Source.DOWNLOAD ? 2 : 1);
  }
}
