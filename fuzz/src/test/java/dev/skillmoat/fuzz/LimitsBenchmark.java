package dev.skillmoat.fuzz;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs every trial through the launcher under GNU time: {@code SCRATCH [PART-OF-A-NAME]}. */
final class LimitsBenchmark {
  private LimitsBenchmark() {}

  static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Path.of(args[0]);
    String wanted = args.length > 1 ? args[1] : "";
    Path figures = scratch.resolve("figures");
    String launcher = Needs.checkout().resolve("skillmoat").toString();
    var timed = List.of("time", "-q", "-f", "%e %M", "-o", figures.toString(), launcher);
    boolean right = true;
    for (Trial trial : Stream.concat(Trials.light().stream(), Trials.heavy().stream()).toList()) {
      if (trial.name().contains(wanted)) {
        String wrong = trial.run(timed, Files.createTempDirectory(scratch, "trial"));
        right &= row(trial.name(), "exit " + trial.exit(), trial.heapMib(), figures, wrong);
      }
    }
    String name = "server: start, then audits at and past 200 KiB and 10 MiB";
    if (name.contains(wanted)) {
      String wrong = RequestSizes.run(timed, Files.createTempDirectory(scratch, "server"));
      right &= row(name, "200, then 413 or 422", RequestSizes.HEAP_MIB, figures, wrong);
    }
    System.exit(right ? 0 : 1);
  }

  private static boolean row(String name, String answer, int heap, Path figures, String wrong)
      throws IOException {
    String[] measured = (Files.readString(figures).strip() + " 0").split(" ", -1);
    long peak = Long.parseLong(measured[1]) >> 10;
    String shown = wrong.isEmpty() ? answer : "WRONG: " + wrong;
    System.out.printf("| %s | %s | %s | %d | %d |%n", name, shown, measured[0], heap, peak);
    return wrong.isEmpty();
  }
}
