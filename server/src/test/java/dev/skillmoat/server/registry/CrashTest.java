package dev.skillmoat.server.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Json;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.registry.store.Versions;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a server's process while it takes publishes. {@code -Dskillmoat.kills=50} is full size. */
class CrashTest {
  private static final int KILLS = Integer.getInteger("skillmoat.kills", 6);
  private static final int CLIENTS = 4;

  @TempDir Path scratch;

  private final Collection<Release> acknowledged = new ConcurrentLinkedQueue<>();
  private final AtomicInteger versions = new AtomicInteger();

  /** The process that is killed. It also ends when the test does. */
  static final class Victim {
    private Victim() {}

    static void main(String[] config) throws IOException {
      Settings settings = new Settings(System.getenv(), Path.of("")).withConfig(Path.of(config[0]));
      Server server = Server.start(settings, System.err);
      System.out.println(server.url());
      System.in.readAllBytes();
      server.close();
    }
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void everyAcknowledgedPublishIsWholeAndNoOtherIsHalfThere(Engine engine) throws Exception {
    Author alice = Author.named("alice", scratch);
    Settings settings =
        engine.settings(scratch).with(Setting.ALLOW_PUBLISHER, alice.publicKeyFile());
    Map<String, Object> config = new HashMap<>(Map.of("no-rate-limit", true, "quiet", true));
    for (Setting setting :
        List.of(
            Setting.PORT,
            Setting.DATA,
            Setting.DATABASE,
            Setting.ALLOW_PUBLISHER,
            Setting.FALLBACK_LISTING)) {
      settings.value(setting).ifPresent(value -> config.put(setting.key(), value));
    }
    Path configFile = Files.write(scratch.resolve("server.json"), Json.compact(config));
    var random = new Random(1);
    for (int kill = 0; kill < KILLS; kill++) {
      publishUntilKilled(configFile, alice, random.nextInt(250));
    }

    try (var running = new Running(settings)) {
      RegistryClient reader = alice.client(running.server.url());
      Database database = running.server.services().database();
      List<Release> stored =
          database.read(db -> new Versions(db).from(0, Integer.MAX_VALUE)).stream()
              .map(Stored::release)
              .toList();
      assertThat(stored)
          .containsAll(acknowledged)
          .allSatisfy(release -> reader.download(reader.resolve(release.ref())));
      assertThat(LogReview.of(reader).versions()).isEqualTo(stored.size());
      for (String table : List.of("contents", "signatures", "skills")) {
        long rows =
            database.read(db -> db.select("SELECT COUNT(*) FROM " + table).mapTo(Long.class).one());
        assertThat(rows).as(table).isEqualTo(stored.size());
      }
      System.out.printf(
          "%s: %d kills; %d publishes begun, %d acknowledged, %d stored%n",
          engine, KILLS, versions.get(), acknowledged.size(), stored.size());
    }
  }

  private void publishUntilKilled(Path config, Author alice, int millis) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process server =
        new ProcessBuilder(
                java,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                config.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    var warm = new CountDownLatch(2 * CLIENTS);
    try (var clients = Executors.newFixedThreadPool(CLIENTS)) {
      List<Future<?>> running = new ArrayList<>();
      try {
        Owner owner = alice.at(server.inputReader(UTF_8).readLine());
        for (int client = 0; client < CLIENTS; client++) {
          running.add(clients.submit(() -> publishForEver(owner, alice, warm)));
        }
        assertThat(warm.await(2, TimeUnit.MINUTES)).isTrue();
        Thread.sleep(millis);
      } finally {
        server.destroyForcibly().waitFor();
      }
      assertThat(server.exitValue()).as("ended by SIGKILL").isEqualTo(137);
      running.forEach(
          client -> assertThatThrownBy(client::get).hasCauseInstanceOf(FetchException.class));
    }
  }

  private void publishForEver(Owner owner, Author alice, CountDownLatch warm) {
    while (true) {
      Skill skill = Author.skill("skill-" + versions.incrementAndGet(), "Takes notes.");
      acknowledged.add(
          owner.publish("alice", Signing.sign(skill, "1", alice.key()), _ -> {}).release());
      warm.countDown();
    }
  }
}
