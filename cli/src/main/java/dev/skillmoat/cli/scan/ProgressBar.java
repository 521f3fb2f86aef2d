package dev.skillmoat.cli.scan;

import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.batch.Batch;
import java.util.function.LongSupplier;

/** One line on standard error, which appears only at a terminal and only once a scan runs long. */
final class ProgressBar implements Batch.Progress, AutoCloseable {
  private static final long FIRST_NANOS = 600_000_000;
  private static final long NEXT_NANOS = 100_000_000;
  private static final int WIDTH = 30;
  private static final String ERASE = "\r\033[K";

  private final Terminal terminal;
  private final LongSupplier clock;
  private long due;
  private boolean drawn;

  ProgressBar(Terminal terminal, LongSupplier clock) {
    this.terminal = terminal;
    this.clock = clock;
    this.due = clock.getAsLong() + FIRST_NANOS;
  }

  @Override
  public synchronized void advance(int done, int all, double shareOfBytes) {
    long now = clock.getAsLong();
    if (now - due < 0 || done == all) {
      return;
    }
    due = now + NEXT_NANOS;
    if (drawn || terminal.wantsProgress()) {
      int full = (int) (shareOfBytes * WIDTH);
      String bar = "█".repeat(full) + "░".repeat(WIDTH - full);
      terminal.err().print(ERASE + "scanning " + bar + " " + done + " of " + all + " skills");
      terminal.err().flush();
      drawn = true;
    }
  }

  @Override
  public synchronized void close() {
    if (drawn) {
      terminal.err().print(ERASE);
      terminal.err().flush();
    }
  }
}
