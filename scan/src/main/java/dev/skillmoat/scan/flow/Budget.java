package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Span;

/** Bounds the work that can repeat itself, such as calls and decoding, by the size of the skill. */
public final class Budget {
  private static final long BASE = 1 << 21;
  private static final int PER_CHARACTER = 12;

  private final Observations seen;
  private long left = BASE;

  public Budget(Observations seen) {
    this.seen = seen;
  }

  public void earn(int characters) {
    left += (long) characters * PER_CHARACTER;
  }

  /** Whether work that only sharpens the picture is still affordable. */
  public boolean spendIfSpare(long units) {
    boolean spare = left - units > BASE / 2;
    left -= spare ? units : 0;
    return spare;
  }

  /** Lists the file as unanalysed, because its code nests too deep to be followed. */
  public void giveUp(Span at) {
    seen.gap(at.document().file(), "its code or layers are too intricate to follow to the end");
  }

  /** Whether work that must be done is affordable. If not, the file is listed as unanalysed. */
  public boolean spend(long units, Span at) {
    if (units > left) {
      giveUp(at);
      return false;
    }
    left -= units;
    return true;
  }
}
