package dev.skillmoat.scan.prose;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A set of meanings, small and quick enough to test for every sentence. */
@SuppressWarnings("EnumOrdinal") // A meaning's bit is its ordinal, as in EnumSet.
final class Words {
  static final int LONGS = 3;

  private static final Word[] ALL = Word.values();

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

  /** The set whose {@link #bits} start here. */
  static Words ofBits(long[] bits, int start) {
    var set = new Words();
    set.low = bits[start];
    set.middle = bits[start + 1];
    set.high = bits[start + 2];
    return set;
  }

  long[] bits() {
    return new long[] {low, middle, high};
  }

  void add(Word word) {
    Objects.checkIndex(word.ordinal(), LONGS * Long.SIZE);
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
    return (part(bit) >>> bit & 1) != 0;
  }

  boolean hasAny(Words other) {
    return ((low & other.low) | (middle & other.middle) | (high & other.high)) != 0;
  }

  /** The first meaning that both sets have, after {@code previous} if that is given; or null. */
  @Nullable Word nextShared(Words other, @Nullable Word previous) {
    for (int bit = previous == null ? 0 : previous.ordinal() + 1;
        bit < ALL.length;
        bit = (bit | 63) + 1) {
      long rest = (part(bit) & other.part(bit)) >>> bit;
      if (rest != 0) {
        return ALL[bit + Long.numberOfTrailingZeros(rest)];
      }
    }
    return null;
  }

  private long part(int bit) {
    return bit < Long.SIZE ? low : bit < 2 * Long.SIZE ? middle : high;
  }

  boolean isEmpty() {
    return (low | middle | high) == 0;
  }
}
