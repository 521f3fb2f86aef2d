package dev.skillmoat.scan.prose;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Every phrase with its meanings, in one table keyed by the hash of its tokens. A phrase's
 * beginnings are in the table too, so that a reader knows when to look at the next token.
 *
 * <p>{@link LexiconBuilder} makes the table at build time, which spares each start a tenth of its
 * time.
 */
final class Lexicon {
  static final String FILE = "lexicon.bin";

  /** An entry is a hash, with these bits replaced by the place of its meanings in their list. */
  static final int MEANING_MASK = (1 << 12) - 1;

  /** One bit for each entry. It fits the fastest cache, and turns most words away. */
  static final int FILTER_LENGTH = 1 << 12;

  private static final long[] FILTER = new long[FILTER_LENGTH];
  private static final long[] ENTRIES;
  private static final Words[] MEANINGS;

  static {
    LongBuffer stored;
    try (InputStream in = requireNonNull(Lexicon.class.getResourceAsStream(FILE), FILE)) {
      stored = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ENTRIES = new long[(int) stored.get()];
    MEANINGS = new Words[(int) stored.get()];
    long[] bits = new long[MEANINGS.length * Words.LONGS];
    stored.get(FILTER).get(ENTRIES).get(bits);
    for (int i = 0; i < MEANINGS.length; i++) {
      MEANINGS[i] = Words.ofBits(bits, i * Words.LONGS);
    }
  }

  private Lexicon() {}

  /**
   * The meanings of the phrase with this hash: empty if it only begins one, null if not even so.
   */
  static @Nullable Words find(long hash) {
    long entry = mayHave(hash) ? ENTRIES[Layout.slotOf(ENTRIES, hash)] : 0;
    return entry == 0 ? null : MEANINGS[(int) entry & MEANING_MASK];
  }

  static boolean mayHave(long hash) {
    return (FILTER[Layout.filterIndex(hash)] >>> hash & 1) != 0;
  }

  /**
   * Where a hash belongs. It stands apart so that the builder can use it before there is a table.
   */
  static final class Layout {
    private Layout() {}

    static int filterIndex(long hash) {
      return (int) hash >>> 6 & (FILTER_LENGTH - 1);
    }

    /** The slot that holds this hash, or the empty one that would. */
    static int slotOf(long[] entries, long hash) {
      int slot = (int) (hash >>> 40) & (entries.length - 1);
      while (entries[slot] != 0 && ((entries[slot] ^ hash) & ~MEANING_MASK) != 0) {
        slot = (slot + 1) & (entries.length - 1);
      }
      return slot;
    }
  }
}
