package dev.skillmoat.gate;

import dev.skillmoat.base.UserDirs;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Times the load decision in a warm JVM, for the users that scripts/benchmarks/guard-setup made.
 */
final class DecisionBenchmark {
  private static final int ROUNDS = 501;

  private DecisionBenchmark() {}

  static void main(String[] folders) {
    List<Path> users = Arrays.stream(folders).map(Path::of).toList();
    row("`Gate.open`, in a warm JVM", users, user -> () -> open(user));
    row(
        "`Gate.decide`, in a warm JVM",
        users,
        user -> {
          Gate gate = open(user);
          return () -> gate.decide(user.resolve("project/.claude/skills/edited"));
        });
  }

  private static Gate open(Path user) {
    return Gate.open(UserDirs.from(Map.of("HOME", user.resolve("home").toString())));
  }

  private static void row(String label, List<Path> users, Function<Path, Runnable> job) {
    List<Runnable> jobs = users.stream().map(job).toList();
    jobs.forEach(DecisionBenchmark::medianMillis);
    System.out.print("| " + label + " |");
    jobs.forEach(one -> System.out.printf(Locale.ROOT, " %.2f ms |", medianMillis(one)));
    System.out.println();
  }

  private static double medianMillis(Runnable job) {
    long[] nanos = new long[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
      long start = System.nanoTime();
      job.run();
      nanos[i] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[ROUNDS / 2] / 1e6;
  }
}
