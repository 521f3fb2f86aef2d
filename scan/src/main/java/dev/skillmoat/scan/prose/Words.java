package dev.skillmoat.scan.prose;

import java.util.Objects;

/** A set of meanings, small and quick enough to test for every sentence. */
@SuppressWarnings("EnumOrdinal") // A meaning's bit is its ordinal, as in EnumSet.
final class Words {
  private long low;
  private long middle;
  private long high;

  static Words of(Word... words) {
    var set = new Words();
    for (Word word : words) {
      set.add(word);
    }
    return set;
  }

  void add(Word word) {
    Objects.checkIndex(word.ordinal(), 3 * Long.SIZE);
    if (word.ordinal() < Long.SIZE) {
      low |= 1L << word.ordinal();
    } else if (word.ordinal() < 2 * Long.SIZE) {
      middle |= 1L << (word.ordinal() - Long.SIZE);
    } else {
      high |= 1L << (word.ordinal() - 2 * Long.SIZE);
    }
  }

  void addAll(Words other) {
    low |= other.low;
    middle |= other.middle;
    high |= other.high;
  }

  void clear() {
    low = 0;
    middle = 0;
    high = 0;
  }

  boolean has(Word word) {
    int bit = word.ordinal();
    long bits = bit < Long.SIZE ? low : bit < 2 * Long.SIZE ? middle : high;
    return (bits >>> (bit % Long.SIZE) & 1) != 0;
  }

  boolean hasAny(Words other) {
    return ((low & other.low) | (middle & other.middle) | (high & other.high)) != 0;
  }

  boolean isEmpty() {
    return (low | middle | high) == 0;
  }
}
