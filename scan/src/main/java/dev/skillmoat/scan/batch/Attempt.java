package dev.skillmoat.scan.batch;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.policy.Sifting;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What came of one job. There is an outcome even after a failure, and it is never safe. */
record Attempt(Outcome outcome, @Nullable SkillmoatException failure) {

  static Attempt at(Job job, Scanner scanner, @Nullable Function<Skill, Opinion> reviewer) {

    try {
      Skill skill = job.entry.load();
      Outcome outcome =
          switch (job.task) {
            case SCAN -> Outcome.of(scanner.scan(skill));
            case SCAN_PART -> Outcome.of(partial(scanner.scan(skill)));
            case NOTE_REMOVAL -> Outcome.of(Diff.removed(skill, scanner.scan(skill)));
            case COMPARE ->
                Outcome.of(
                    job.old == null
                        ? Diff.added(skill, scanner.scan(skill))
                        : Diff.between(job.old.load(), skill, scanner));
          };
      SkillmoatException failure = damage(skill);
      if (reviewer != null && Opinion.isWantedFor(outcome)) {
        Opinion opinion = reviewer.apply(skill);
        outcome =
            opinion.addedTo(
                outcome,
                scanner.policy(),
                job.old == null ? _ -> false : new OldLines(job.old.load(), skill));
        if (failure == null && opinion.failure() != null) {
          failure = new SkillmoatException(skill.location() + ": " + opinion.failure());
        }
      }
      return new Attempt(outcome, failure);
    } catch (RuntimeException | Error e) {
      return crashed(job.path(), e);
    }
  }

  boolean ranOutOfMemory() {
    return failure != null && failure.getCause() instanceof OutOfMemoryError;
  }

  private static Report partial(Report report) {
    List<Unanalysed> gaps = new ArrayList<>(report.unanalysed());
    gaps.add(new Unanalysed(".", "the files beside it: name the folder to scan them too", false));
    return Sifting.withUnanalysed(report, gaps);
  }

  /** A closed folder or damaged archive: what was read is reported, but the job was not done. */
  private static @Nullable SkillmoatException damage(Skill skill) {
    for (Problem problem : skill.problems()) {
      if (problem.kind() == Problem.Kind.UNREAD && problem.path().equals(".")) {
        return new SkillmoatException(skill.location() + ": " + problem.reason());
      }
    }
    return null;
  }

  private static Attempt crashed(String path, Throwable cause) {
    // Only the class is named: an unforeseen message may quote a secret.
    String reason =
        cause instanceof SkillmoatException known
            ? known.getMessage()
            : "internal failure: " + cause.getClass().getSimpleName();
    var failure = new SkillmoatException("cannot scan " + path + ": " + reason);
    failure.initCause(cause);
    String name = path.substring(path.lastIndexOf('/') + 1);
    List<Unanalysed> all = List.of(new Unanalysed(".", reason, true));
    var report = new Report(name, path, "", 0, List.of(), List.of(), Capabilities.NONE, all);
    return new Attempt(Outcome.of(report), failure);
  }
}
