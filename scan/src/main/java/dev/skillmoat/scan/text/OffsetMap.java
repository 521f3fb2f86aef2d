package dev.skillmoat.scan.text;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Maps offsets in a rewritten text to the original. It stores only where the two drift apart. */
public final class OffsetMap {
  private final NavigableMap<Integer, Integer> drift = new TreeMap<>(Map.of(0, 0));
  private int latest;

  /** Notes that the rewritten text's {@code offset} is the original's {@code source}. */
  public void align(int offset, int source) {
    if (source - offset != latest) {
      latest = source - offset;
      drift.put(offset, latest);
    }
  }

  int source(int offset) {
    return offset + requireNonNull(drift.floorEntry(offset)).getValue();
  }
}
