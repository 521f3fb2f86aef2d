package dev.skillmoat.cli.scan;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.batch.Run;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** How a run becomes an exit code. */
final class Threshold {
  static final int FAILURE = 3;

  private Threshold() {}

  static ToIntFunction<Run> read(Invocation call) {
    ToIntFunction<Run> chosen = chosen(call);
    return run -> run.failures().isEmpty() ? chosen.applyAsInt(run) : FAILURE;
  }

  private static ToIntFunction<Run> chosen(Invocation call) {
    Optional<String> level = call.value("fail-on");
    if (call.has("fail-on-blocked")) {
      if (level.isPresent()) {
        throw call.misuse("give --fail-on or --fail-on-blocked, not both");
      }
      level = Optional.of("blocked");
    }
    if (level.isEmpty()) {
      return run ->
          switch (run.verdict()) {
            case SAFE -> 0;
            case REVIEW -> 1;
            case BLOCKED -> 2;
          };
    }
    for (Verdict least : new Verdict[] {Verdict.REVIEW, Verdict.BLOCKED}) {
      if (least.name().equalsIgnoreCase(level.get())) {
        return run -> run.verdict().compareTo(least) >= 0 ? 1 : 0;
      }
    }
    for (Severity least : Severity.values()) {
      if (least.name().equalsIgnoreCase(level.get())) {
        return run -> run.outcomes().stream().anyMatch(outcome -> outcome.reaches(least)) ? 1 : 0;
      }
    }
    throw call.misuse(
        "--fail-on takes review, blocked, info, low, medium, high or critical, not " + level.get());
  }
}
