package dev.skillmoat.cli.scan;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.git.Revision;
import dev.skillmoat.scan.batch.Plan;
import dev.skillmoat.skill.Discovery;
import java.util.ArrayList;
import java.util.List;

/** Pairs targets with what they were at a commit. Git's classes load only when this one does. */
final class History implements AutoCloseable {
  private final Targets targets;
  private final String ref;
  private final List<Revision> open = new ArrayList<>();

  History(Targets targets, String ref) {
    this.targets = targets;
    this.ref = ref;
  }

  Plan plan(List<String> typed) {
    var plan = new Plan(targets.terminal().workingFolder());
    for (String target : typed.isEmpty() ? List.of(".") : typed) {
      plan.attempt(() -> compare(plan, target));
    }
    return plan;
  }

  private void compare(Plan plan, String target) {
    if (target.equals(Targets.STANDARD_INPUT)) {
      throw new SkillmoatException("--since needs a path in a git repository, not standard input");
    }
    Discovery after = targets.search(target);
    open.add(Revision.of(targets.terminal().workingFolder(), target, ref));
    Discovery before = open.getLast().discover(target, targets.excludes());
    if (before.entries().isEmpty() && after.entries().isEmpty()) {
      throw Targets.noSkill(target, after);
    }
    plan.compare(before, after);
  }

  @Override
  public void close() {
    open.forEach(Revision::close);
  }
}
