package dev.skillmoat.scan.batch;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out a plan on every core. A skill is read only once its bytes fit in the budget. */
public final class Batch {
  /** Hears of each skill as it is done, from any thread. */
  @FunctionalInterface
  public interface Progress {
    Progress NONE = (_, _, _) -> {};

    void advance(int done, int all, double shareOfBytes);
  }

  private static final int BUDGET_BYTES = 32 << 20;
  private static final int BYTES_PER_SKILL = 4 << 10;

  private final List<Job> jobs;
  private final Scanner scanner;
  private final @Nullable Function<Skill, Opinion> reviewer;
  private final Progress progress;
  private final Attempt[] attempts;
  private final Queue<Integer> waiting = new ConcurrentLinkedQueue<>();
  private final Semaphore budget = new Semaphore(BUDGET_BYTES, true);
  private final AtomicInteger done = new AtomicInteger();
  private final AtomicLong doneBytes = new AtomicLong();
  private final long allBytes;

  private Batch(
      List<Job> jobs,
      Policy policy,
      @Nullable Function<Skill, Opinion> reviewer,
      Progress progress) {
    this.jobs = jobs;
    this.scanner = new Scanner(policy);
    this.reviewer = reviewer;
    this.progress = progress;
    this.attempts = new Attempt[jobs.size()];
    List<Integer> order = new ArrayList<>();
    long bytes = 0;
    for (int i = 0; i < jobs.size(); i++) {
      order.add(i);
      bytes += weight(i);
    }
    // Largest first, so that no core is left alone with a large skill at the end.
    order.sort((first, second) -> Long.compare(weight(second), weight(first)));
    this.waiting.addAll(order);
    this.allBytes = bytes;
  }

  public static Run run(Plan plan, Policy policy, Progress progress) {
    return run(plan, policy, null, progress);
  }

  /** A run in which the reviewer, if there is one, adds to each skill with new content. */
  public static Run run(
      Plan plan, Policy policy, @Nullable Function<Skill, Opinion> reviewer, Progress progress) {
    return run(plan, policy, reviewer, progress, Runtime.getRuntime().availableProcessors());
  }

  static Run run(
      Plan plan,
      Policy policy,
      @Nullable Function<Skill, Opinion> reviewer,
      Progress progress,
      int threads) {
    List<Outcome> outcomes = new ArrayList<>();
    List<SkillmoatException> failures = new ArrayList<>(plan.failures());
    for (Attempt attempt : new Batch(plan.jobs(), policy, reviewer, progress).all(threads)) {
      outcomes.add(attempt.outcome());
      if (attempt.failure() != null) {
        failures.add(attempt.failure());
      }
    }
    return new Run(
        List.copyOf(outcomes),
        plan.excluded(),
        plan.filesInNoSkill(),
        policy.unusedSuppressions(outcomes.stream().map(Outcome::report).toList()),
        List.copyOf(failures));
  }

  private List<Attempt> all(int threads) {
    List<Thread> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, jobs.size()); i++) {
      others.add(Thread.ofPlatform().daemon().name("scan-" + i).start(this::work));
    }
    work();
    try {
      for (Thread other : others) {
        other.join();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new SkillmoatException("the scan was interrupted");
    }
    for (int i = 0; i < attempts.length; i++) {
      // Memory may have run out through another skill's fault, so this one gets a turn alone.
      if (attempts[i] == null || (attempts[i].ranOutOfMemory() && !others.isEmpty())) {
        attempts[i] = Attempt.at(jobs.get(i), scanner, reviewer);
      }
    }
    return List.of(attempts);
  }

  private void work() {
    for (Integer index = waiting.poll(); index != null; index = waiting.poll()) {
      // A skill larger than the budget takes all of it, and so is scanned alone.
      int share = (int) Math.min(weight(index), BUDGET_BYTES);
      budget.acquireUninterruptibly(share);
      try {
        attempts[index] = Attempt.at(jobs.get(index), scanner, reviewer);
      } finally {
        budget.release(share);
      }
      double shareDone = (double) doneBytes.addAndGet(weight(index)) / allBytes;
      progress.advance(done.incrementAndGet(), jobs.size(), shareDone);
    }
  }

  private long weight(int index) {
    return jobs.get(index).bytes() + BYTES_PER_SKILL;
  }
}
