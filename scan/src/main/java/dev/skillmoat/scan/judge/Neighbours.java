package dev.skillmoat.scan.judge;

import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Behaviours by where they stand. One in a script also stands where the text says to run that
 * script, which ties an instruction to what it really does.
 */
public final class Neighbours {
  private static final int REACH = 400;
  private static final int MOST_RUNNERS = 16;

  private final Map<String, NavigableMap<Integer, Behaviour>> byFile = new HashMap<>();
  private final Map<String, List<Behaviour>> runners;

  Neighbours(List<Behaviour> behaviours, Map<String, List<Behaviour>> runners) {
    this.runners = runners;
    for (Behaviour behaviour : behaviours) {
      if (behaviour.context() != Context.MENTION) {
        for (Span place : placesOf(behaviour)) {
          byFile
              .computeIfAbsent(place.document().file(), _ -> new TreeMap<>())
              .putIfAbsent(place.start(), behaviour);
        }
      }
    }
  }

  /** A behaviour within a paragraph or so of this one. */
  public @Nullable Behaviour of(Behaviour behaviour) {
    return of(behaviour, REACH);
  }

  /** A behaviour that starts within {@code reach} characters of this one. */
  public @Nullable Behaviour of(Behaviour behaviour, int reach) {
    for (Span place : byFile.isEmpty() ? List.<Span>of() : placesOf(behaviour)) {
      var inFile = byFile.get(place.document().file());
      var first = inFile == null ? null : inFile.ceilingEntry(place.start() - reach);
      if (first != null && first.getKey() <= place.end() + reach) {
        return first.getValue();
      }
    }
    return null;
  }

  static List<Behaviour> runnersOf(Behaviour behaviour, Map<String, List<Behaviour>> runners) {
    List<Behaviour> all = runners.getOrDefault(behaviour.file(), List.of());
    return all.subList(0, Math.min(all.size(), MOST_RUNNERS));
  }

  private List<Span> placesOf(Behaviour behaviour) {
    List<Span> places = new ArrayList<>(List.of(behaviour.at().inFile()));
    runnersOf(behaviour, runners).forEach(run -> places.add(run.at().inFile()));
    return places;
  }
}
