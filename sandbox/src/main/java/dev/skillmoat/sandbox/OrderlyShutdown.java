package dev.skillmoat.sandbox;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** While it is open, Ctrl-C or SIGTERM asks the run to end, and waits for it to clear up. */
final class OrderlyShutdown implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 5;

  private static volatile boolean requested;

  private final Semaphore cleared = new Semaphore(0);
  private final Thread hook = new Thread(this::request);

  OrderlyShutdown() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  static boolean isRequested() {
    return requested;
  }

  private void request() {
    requested = true;
    try {
      boolean _ = cleared.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    cleared.release();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is about to exit with the signal's code, and there is nothing to report.
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS));
    }
  }
}
