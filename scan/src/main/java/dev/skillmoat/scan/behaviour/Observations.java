package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** All that the readers have seen in one skill so far. */
public final class Observations {
  /** The capabilities that readers name directly. The others follow from behaviours. */
  public enum Reach {
    HOST,
    VARIABLE,
    COMMAND
  }

  private final Map<Act, List<Behaviour>> behaviours = new EnumMap<>(Act.class);
  private final Map<Reach, Set<String>> reached = new EnumMap<>(Reach.class);
  private final Map<String, Unanalysed> unanalysed = new TreeMap<>();
  private int count;

  public void add(Act act, Span at, Context context, String object, List<Taint> data) {
    count++;
    behaviours
        .computeIfAbsent(act, _ -> new ArrayList<>())
        .add(new Behaviour(act, at, context, object, data));
  }

  public void add(Act act, Span at, Context context, String object) {
    add(act, at, context, object, List.of());
  }

  /** Notes a fact about a file as a whole. */
  public void addForFile(Act act, String file, String object) {
    add(act, Document.of(file, "").all(), Context.CODE, object);
  }

  public void reach(Reach kind, String name, Context context) {
    if (context != Context.MENTION) {
      count++;
      reached.computeIfAbsent(kind, _ -> new HashSet<>()).add(name);
    }
  }

  /** Notes that something which could hold instructions or code was not analysed. */
  public void gap(String file, String reason) {
    skipped(new Unanalysed(file, reason, true));
  }

  public void skipped(Unanalysed what) {
    count++;
    unanalysed.put(what.file() + "\0" + what.reason(), what);
  }

  /** How many things have been noted, repeats included. */
  public int count() {
    return count;
  }

  public List<Behaviour> of(Act act) {
    return behaviours.getOrDefault(act, List.of());
  }

  public Set<String> reached(Reach kind) {
    return reached.getOrDefault(kind, Set.of());
  }

  public List<Unanalysed> unanalysed() {
    return List.copyOf(unanalysed.values());
  }
}
