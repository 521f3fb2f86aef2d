package dev.skillmoat.scan.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Discovery.Entry;
import dev.skillmoat.skill.Skill;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class BatchTest {
  @Test
  void theResultHasTheOrderOfTheInputOnAnyNumberOfThreads() {
    var random = new Random(1);
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      entries.add(entry("s" + i, random.nextInt(1 << 20), () -> {}));
    }
    Run alone = run(entries, 1);
    assertThat(alone.reports()).extracting(Report::path).startsWith("s0", "s1", "s2").hasSize(100);
    assertThat(run(entries, 7)).isEqualTo(alone);
  }

  @Test
  void aCrashIsNeverSafeAndCostsTheOthersNothing() {
    Run run =
        run(
            List.of(
                entry(
                    "a",
                    1,
                    () -> {
                      throw new IllegalStateException("a secret");
                    }),
                entry("b", 1, () -> {}),
                entry(
                    "c",
                    1,
                    () -> {
                      throw new StackOverflowError();
                    })),
            2);
    assertThat(run.outcomes())
        .extracting(Outcome::verdict)
        .containsExactly(Verdict.REVIEW, Verdict.SAFE, Verdict.REVIEW);
    assertThat(run.failures())
        .extracting(SkillmoatException::getMessage)
        .containsExactly(
            "cannot scan a: internal failure: IllegalStateException",
            "cannot scan c: internal failure: StackOverflowError");
  }

  @Test
  void aSkillThatRanOutOfMemoryBesideOthersIsTriedAlone() {
    var tries = new AtomicInteger();
    Runnable failsOnce =
        () -> {
          if (tries.incrementAndGet() == 1) {
            throw new OutOfMemoryError();
          }
        };
    Run run = run(List.of(entry("a", 1, failsOnce), entry("b", 1, () -> {})), 2);
    assertThat(run.count(Verdict.SAFE)).isEqualTo(2);
  }

  @Test
  void skillsThatTogetherPassTheBudgetAreNeverReadTogether() {
    var reading = new AtomicInteger();
    var most = new AtomicInteger();
    Runnable watch =
        () -> {
          most.accumulateAndGet(reading.incrementAndGet(), Math::max);
          LockSupport.parkNanos(5_000_000);
          reading.decrementAndGet();
        };
    List<Entry> entries = new ArrayList<>();
    for (int i = 1; i <= 12; i++) {
      entries.add(entry("s" + i, i * (20L << 20), watch));
    }
    assertThat(run(entries, 6).count(Verdict.SAFE)).isEqualTo(12);
    assertThat(most).hasValue(1);
  }

  @Test
  void aSkillInTwoTargetsIsScannedOnce() {
    Plan plan = new Plan(Path.of("/p")).scan(found("a", "b")).scan(found("/p/a", "./b", "c"));
    assertThat(Batch.run(plan, Policy.DEFAULT, Batch.Progress.NONE).reports())
        .extracting(Report::path)
        .containsExactly("a", "b", "c");
  }

  @Test
  void treesArePairedByPath() {
    Plan plan = new Plan(Path.of("")).compare(found("a", "b"), found("b", "c"));
    assertThat(Batch.run(plan, Policy.DEFAULT, Batch.Progress.NONE).outcomes())
        .extracting(outcome -> outcome.report().path() + " " + outcome.diff().status())
        .containsExactly("b unchanged", "c added", "a removed");
  }

  private static Discovery found(String... paths) {
    return new Discovery(
        List.of(paths).stream().map(path -> entry(path, 1, () -> {})).toList(), List.of(), 0);
  }

  private static Entry entry(String path, long size, Runnable whenRead) {
    return new Entry(
        path,
        path,
        Discovery.Kind.SKILL,
        size,
        () -> {
          whenRead.run();
          return Skill.ofText(path, "---\nname: notes\ndescription: Keeps notes.\n---\nHello.\n");
        });
  }

  private static Run run(List<Entry> entries, int threads) {
    Plan plan = new Plan(Path.of("")).scan(new Discovery(entries, List.of(), 0));
    return Batch.run(plan, Policy.DEFAULT, null, Batch.Progress.NONE, threads);
  }
}
