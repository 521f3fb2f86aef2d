package dev.skillmoat.cli.scan;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.scan.policy.Policy;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Options;

final class DiffCommand implements Command {
  @Override
  public String name() {
    return "diff";
  }

  @Override
  public String summary() {
    return "show what an update changes in files, capabilities and findings";
  }

  @Override
  public String operands() {
    return "OLD NEW";
  }

  @Override
  public String details() {
    return """
    OLD and NEW are targets as for scan. In trees, skills are paired by path. The verdict is
    for what is new: a new host or hook is at least REVIEW.

    examples:
      skillmoat diff notes-1.0.zip notes-1.1.zip
      skillmoat diff ~/.claude/skills incoming --format markdown

    exit: 0 safe, 1 review, 2 blocked, 3 the job could not be done
    """;
  }

  @Override
  public Options options() {
    return Reporting.options();
  }

  @Override
  public int run(Invocation call) {
    var reporting = new Reporting(call);
    List<String> typed = call.operands(2, 2);
    Policy policy = PolicyOptions.read(call);
    Targets targets = Targets.of(call);
    var plan = new Plan(call.terminal().workingFolder());
    plan.attempt(() -> plan.compare(targets.require(typed.get(0)), targets.require(typed.get(1))));
    return reporting.finish(reporting.run(plan, policy));
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.diff(scratch);
  }
}
