package dev.skillmoat.server;

import dev.skillmoat.server.http.Log;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Where long computation runs. Requests are on virtual threads, which are never preempted: a scan
 * on one would hold up all the others.
 */
public final class Workers implements AutoCloseable {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final long LARGE_BYTES = 256 << 10;

  // Large jobs queue apart, so that they cannot keep small ones waiting.
  private final ExecutorService small = pool("small-job-", CORES);
  private final ExecutorService large = pool("large-job-", CORES);
  private final ScheduledExecutorService timer =
      Executors.newScheduledThreadPool(2, Thread.ofPlatform().daemon().name("chore-", 0).factory());
  private final Log log;

  Workers(Log log) {
    this.log = log;
  }

  /** Runs a job over about so many bytes, waits for it, and throws what it throws. */
  public <T> T compute(long bytes, Supplier<T> job) {
    return await(CompletableFuture.supplyAsync(job, bytes < LARGE_BYTES ? small : large));
  }

  /** Starts a job that nobody waits for. */
  public void prepare(Runnable job) {
    large.execute(job);
  }

  /** The result, or the very exception that the job threw. */
  public static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Runs a chore now, and again after each pause. Stopping the server interrupts it. */
  public void repeat(Duration pause, String name, Runnable chore) {
    Runnable logged =
        () -> {
          try {
            chore.run();
          } catch (RuntimeException e) {
            if (!timer.isShutdown()) {
              log.failure(name, e);
            }
          }
        };
    var _ = timer.scheduleWithFixedDelay(logged, 0, pause.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    timer.shutdownNow();
    timer.close();
    small.shutdownNow();
    large.shutdownNow();
  }

  private static ExecutorService pool(String name, int threads) {
    return Executors.newFixedThreadPool(
        threads, Thread.ofPlatform().daemon().name(name, 0).factory());
  }
}
