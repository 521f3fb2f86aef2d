package dev.skillmoat.cli;

import java.util.List;

/**
 * Ends the process. {@code System.exit} first opens every jar in search of a logger, which doubles
 * the time of a short command, so it is kept for those that leave something to clear up.
 */
public final class Exit {
  // The database driver unpacks a library, and removes it on exit.
  private static final List<String> USE_DATABASE = List.of("serve", "admin");

  private static volatile boolean needsHooks;

  private Exit() {}

  /** Says that this run relies on a shutdown hook, or on {@code deleteOnExit}. */
  public static void runHooks() {
    needsHooks = true;
  }

  static void with(int code, String command) {
    // The user's own options may name a profiler, which writes its results on exit.
    if (needsHooks
        || USE_DATABASE.contains(command)
        || System.getenv("SKILLMOAT_JAVA_OPTIONS") != null
        || isUnderWay()) {
      System.exit(code);
    }
    Runtime.getRuntime().halt(code);
  }

  /** Whether a signal has started the hooks, which must then be left to finish. */
  static boolean isUnderWay() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException _) {
      return true;
    }
  }
}
