package dev.skillmoat.cli.scan;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.install.SourceOptions;
import dev.skillmoat.scan.batch.Batch;
import dev.skillmoat.scan.batch.Opinion;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** What {@code scan} and {@code diff} share: their options, the run, and its report. */
final class Reporting {
  private final Invocation call;
  private final Output output;
  private final @Nullable Function<Skill, Opinion> reviewer;
  private final ToIntFunction<Run> exitCode;

  /** Checks the options, so that a slip does not cost a whole scan. */
  Reporting(Invocation call) {
    this.call = call;
    this.output = new Output(call);
    this.exitCode = Threshold.read(call);
    this.reviewer = ModelOptions.read(call);
  }

  static Options options() {
    return SourceOptions.addTo(
        PolicyOptions.addTo(Output.options().addOption(Targets.excludeOption())));
  }

  Run run(Plan plan, Policy policy) {
    try (var bar = new ProgressBar(call.terminal(), System::nanoTime)) {
      return Batch.run(plan, policy, reviewer, bar);
    }
  }

  /** Writes the run, and gives the exit code. */
  int finish(Run run) {
    return output.write(run) ? exitCode.applyAsInt(run) : Threshold.FAILURE;
  }
}
