package dev.skillmoat.scan.prose;

import java.util.Objects;

/** A set of meanings, small and quick enough to test for every sentence. */
@SuppressWarnings("EnumOrdinal") // A meaning's bit is its ordinal, as in EnumSet.
final class Words {
  private long low;
  private long high;

  static Words of(Word... words) {
    var set = new Words();
    for (Word word : words) {
      set.add(word);
    }
    return set;
  }

  void add(Word word) {
    Objects.checkIndex(word.ordinal(), 2 * Long.SIZE);
    if (word.ordinal() < Long.SIZE) {
      low |= 1L << word.ordinal();
    } else {
      high |= 1L << (word.ordinal() - Long.SIZE);
    }
  }

  void addAll(Words other) {
    low |= other.low;
    high |= other.high;
  }

  void clear() {
    low = 0;
    high = 0;
  }

  boolean has(Word word) {
    return ((word.ordinal() < Long.SIZE ? low : high) >>> (word.ordinal() % Long.SIZE) & 1) != 0;
  }

  boolean hasAny(Words other) {
    return (low & other.low) != 0 || (high & other.high) != 0;
  }

  boolean isEmpty() {
    return low == 0 && high == 0;
  }
}
