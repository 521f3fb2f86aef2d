package dev.skillmoat.server.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.Refusal;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceTest {
  private static final int CLIENTS = 16;
  private static final int ROUNDS = 63;
  private static final int SKILLS = 4;

  @TempDir Path scratch;

  /** In each round, four clients on two servers offer different files for each of four versions. */
  @Test
  void twoServersOnOnePostgresLetOneOfAThousandRacingPublishesWinEachVersion() throws Exception {
    try (var desk = new Desk(Engine.POSTGRES, scratch);
        var second = new Running(desk.settings);
        var clients = Executors.newFixedThreadPool(CLIENTS)) {
      List<String> urls = List.of(desk.url(), second.server.url());
      var together = new CyclicBarrier(CLIENTS);
      var winners = new ConcurrentLinkedQueue<Release>();
      var losers = new AtomicInteger();
      List<Future<?>> running = new ArrayList<>();
      for (int number = 0; number < CLIENTS; number++) {
        Owner owner = desk.alice.at(urls.get(number / SKILLS % 2));
        Skill skill = Author.skill("skill-" + number % SKILLS, "From client " + number + ".");
        Callable<Void> client =
            () -> {
              for (int round = 0; round < ROUNDS; round++) {
                Signing.Result signed = Signing.sign(skill, "1." + round, desk.alice.key());
                together.await(2, TimeUnit.MINUTES);
                try {
                  winners.add(owner.publish("alice", signed, _ -> {}).release());
                } catch (Refusal refusal) {
                  assertThat(refusal).hasMessageContaining("already published, with other files");
                  losers.incrementAndGet();
                }
              }
              return null;
            };
        running.add(clients.submit(client));
      }
      while (!running.getFirst().isDone()) {
        LogReview.of(desk.bob.client(urls.getLast())); // it holds while the registry is busy, too
        Thread.sleep(1000);
      }
      for (Future<?> client : running) {
        client.get();
      }

      assertThat(winners.size() + losers.get()).isEqualTo(1008);
      assertThat(winners)
          .map(release -> release.ref().toString())
          .hasSize(SKILLS * ROUNDS)
          .doesNotHaveDuplicates();
      List<LogReview> reviews =
          urls.stream().map(url -> LogReview.of(desk.bob.client(url))).toList();
      assertThat(reviews.getFirst()).isEqualTo(reviews.getLast());
      assertThat(reviews.getFirst().versions()).isEqualTo(SKILLS * ROUNDS);
      RegistryClient reader = desk.bob.client(urls.getLast());
      assertThat(winners)
          .allSatisfy(winner -> assertThat(reader.resolve(winner.ref())).isEqualTo(winner));
      assertThat(desk.found("")).hasSize(SKILLS).allMatch(ref -> ref.endsWith("@1.62"));
    }
  }
}
