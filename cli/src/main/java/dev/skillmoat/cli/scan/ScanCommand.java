package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.policy.Baseline;
import dev.skillmoat.scan.policy.Policy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

final class ScanCommand implements Command {
  @Override
  public String name() {
    return "scan";
  }

  @Override
  public String summary() {
    return "find what skills do, and whether that is dangerous";
  }

  @Override
  public String operands() {
    return "[TARGET...]";
  }

  @Override
  public String details() {
    return """
    A TARGET is a skill's folder, a tree of them, a SKILL.md, a zip or tar.gz, - for
    standard input, or any remote source that install takes, such as OWNER/REPO. With none,
    every skill installed for any agent is scanned.

    examples:
      skillmoat scan                                  all that is installed
      skillmoat scan ./notes                          one skill, and what it can reach
      skillmoat scan skills --out report.html         a page to browse
      skillmoat scan skills --out sarif=scan.sarif --fail-on blocked
      skillmoat scan skills --since origin/main       only what a branch adds
      skillmoat scan ./notes --llm http://localhost:11434/v1 --llm-model NAME

    exit: 0 safe, 1 review, 2 blocked, 3 the job could not be done (whatever --fail-on says)
    """;
  }

  @Override
  public Options options() {
    return ModelOptions.addTo(
        Reporting.options()
            .addOption(option("baseline", "FILE", "set aside the findings that this file records"))
            .addOption(option("write-baseline", "FILE", "record the findings of this scan"))
            .addOption(option("since", "GITREF", "judge only what is new since this commit")));
  }

  @Override
  public int run(Invocation call) {
    var reporting = new Reporting(call);
    Optional<String> since = call.value("since");
    Optional<String> record = call.value("write-baseline");
    if (since.isPresent() && record.isPresent()) {
      throw call.misuse("a baseline records a whole scan, so it cannot be written with --since");
    }
    Policy policy = PolicyOptions.read(call);
    Optional<Path> baseline = call.path("baseline");
    if (baseline.isPresent()) {
      policy = policy.with(Baseline.read(baseline.get(), call.terminal().workingFolder()));
    }
    List<String> typed = call.operands(0, Integer.MAX_VALUE);
    if (since.isPresent()) {
      try (var history = new History(Targets.of(call), since.get())) {
        return reporting.finish(reporting.run(history.plan(typed), policy));
      }
    }
    Run run = reporting.run(plan(Targets.of(call), typed), policy);
    int code = reporting.finish(run);
    record.ifPresent(file -> writeBaseline(call.terminal(), file, run));
    return code;
  }

  private static Plan plan(Targets targets, List<String> typed) {
    var plan = new Plan(targets.terminal().workingFolder());
    if (typed.isEmpty()) {
      plan.attempt(() -> plan.scan(targets.installed()));
    }
    for (String target : typed) {
      plan.attempt(() -> plan.scan(targets.require(target)));
    }
    return plan;
  }

  private static void writeBaseline(Terminal terminal, String file, Run run) {
    if (!run.failures().isEmpty()) {
      throw new SkillmoatException(file + " was not written, since the scan is incomplete");
    }
    int recorded = Baseline.write(terminal.path(file), terminal.workingFolder(), run.reports());
    terminal
        .err()
        .println("recorded " + Text.count(recorded, "finding") + " in " + Text.printable(file));
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.scan(scratch);
  }
}
