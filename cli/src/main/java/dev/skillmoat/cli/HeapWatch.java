package dev.skillmoat.cli;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps memory flat on a long run. The heap may be large, for the sake of the largest skill, and
 * the collector would fill all of it with old garbage before it collected any.
 */
final class HeapWatch implements Runnable {
  private static final long MODEST_BYTES = 200L << 20;
  private static final long PERIOD_NANOS = 200_000_000;

  private HeapWatch() {}

  static void start() {
    var watch = new Thread(new HeapWatch(), "heap-watch");
    watch.setDaemon(true);
    watch.start();
  }

  @Override
  public void run() {
    Runtime runtime = Runtime.getRuntime();
    long limit = MODEST_BYTES;
    while (!Thread.interrupted()) {
      LockSupport.parkNanos(PERIOD_NANOS);
      if (runtime.totalMemory() - runtime.freeMemory() > limit) {
        System.gc();
        limit = Math.max(MODEST_BYTES, 2 * (runtime.totalMemory() - runtime.freeMemory()));
      }
    }
  }
}
