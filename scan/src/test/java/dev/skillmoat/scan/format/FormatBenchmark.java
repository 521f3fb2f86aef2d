package dev.skillmoat.scan.format;

import dev.skillmoat.scan.batch.Batch;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Discovery;
import java.nio.file.Path;
import java.util.List;

/** Scans a tree, then times the first writing of each format, which is all that a command does. */
public final class FormatBenchmark {
  private FormatBenchmark() {}

  public static void main(String[] args) {
    Path here = Path.of("");
    Plan plan = new Plan(here).scan(Discovery.of(Path.of(args[0]), args[0], List.of()));
    Run run = Batch.run(plan, Policy.DEFAULT, Batch.Progress.NONE);
    int findings = run.reports().stream().mapToInt(report -> report.findings().size()).sum();
    System.out.printf("%d skills, %d findings%n", run.outcomes().size(), findings);
    for (Format format : Format.values()) {
      long start = System.nanoTime();
      int bytes = format.write(run, View.PLAIN, here).length;
      double millis = (System.nanoTime() - start) / 1e6;
      System.out.printf("%-9s %5.0f ms %6.1f MB%n", format, millis, bytes / 1e6);
    }
  }
}
