package dev.skillmoat.server.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.audit.Samples;
import dev.skillmoat.audit.certificate.Certificate;
import dev.skillmoat.audit.certificate.PublishedKey;
import dev.skillmoat.audit.certificate.SigningKey;
import dev.skillmoat.audit.certificate.Verification;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.server.storage.Keyring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class StorageTest {
  static final Instant NOW = Instant.parse("2027-01-03T00:00:00Z");

  @Parameter Engine engine;
  @TempDir Path scratch;

  Settings settings() {
    return engine.settings(scratch);
  }

  @Test
  void serversThatStartTogetherShareOneKeyAndKeepIt() {
    Settings settings = settings();
    List<CompletableFuture<String>> ids =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(() -> activeId(settings), Thread::startVirtualThread))
            .limit(3)
            .toList();
    assertThat(ids.stream().map(CompletableFuture::join).distinct())
        .containsExactly(activeId(settings));
  }

  private static String activeId(Settings settings) {
    try (Database database = Database.open(settings)) {
      return Keyring.open(database, Optional.empty(), false).active().id();
    }
  }

  @Test
  void afterRotationOldKeysAreStillPublished() {
    try (Database database = Database.open(settings())) {
      Keyring first = Keyring.open(database, Optional.empty(), false);
      String logKey = first.permanent("log").id();
      Keyring second = Keyring.open(database, Optional.empty(), true);
      Keyring third = Keyring.open(database, named("2027"), false);

      assertThat(third.published().stream().map(key -> key.id() + " " + key.status()))
          .startsWith("2027 active")
          .containsOnly(
              "2027 active", first.active().id() + " retired", second.active().id() + " retired")
          .hasSize(3);
      assertThat(third.permanent("log").id()).isEqualTo(logKey);
      String secrets = "SELECT key_id FROM signing_keys WHERE seed IS NOT NULL";
      List<String> kept = database.read(db -> db.select(secrets).mapTo(String.class).list());
      assertThat(kept).containsExactly(logKey);
      assertThatThrownBy(() -> Keyring.open(database, named("2027"), false))
          .hasMessage("the key id \"2027\" already names another key");
    }
  }

  private static Optional<SigningKey> named(String id) {
    return Optional.of(new SigningKey(id, SigningKey.generate().seed()));
  }

  @Test
  void certificatesAreListedNewestFirstAndPrunedOnceExpired() {
    try (Database database = Database.open(settings())) {
      var certificates = new Certificates(database);
      var audit = Samples.audit(Samples.NOTES);
      Certificate old = Certificate.issue("old", audit, NOW, SigningKey.generate());
      Certificate fresh =
          Certificate.issue("fresh", audit, NOW.plusSeconds(9), SigningKey.generate());
      certificates.store(old);
      certificates.store(fresh);
      assertThat(certificates.forSkill(audit.skillHash()))
          .containsExactly(Json.compact(fresh.fields()), Json.compact(old.fields()));

      certificates.prune(fresh.validUntil());
      assertThat(certificates.withId("old")).isEmpty();
      assertThat(certificates.withId("fresh")).isPresent();
      assertThatThrownBy(() -> certificates.store(fresh)).hasMessageContaining("certificate");
    }
  }

  @Test
  void aDatabaseFromANewerReleaseIsRefused() {
    Settings settings = settings();
    try (Database database = Database.open(settings)) {
      database.write(db ->
          db.execute(
              """
              INSERT INTO flyway_schema_history
                (installed_rank, version, description, type, script, installed_by, execution_time, success)
              VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', '', 0, TRUE)
              """));
    }
    assertThatThrownBy(() -> Database.open(settings))
        .hasMessageContaining("version 999, from a newer Skillmoat");
  }

  @Test
  void aDatabaseOfTheFirstReleaseStillOpens() throws IOException {
    Path data = Files.createDirectories(scratch.resolve("data"));
    Files.copy(Path.of("src/test/resources/audit-v1.db"), data.resolve("skillmoat.db"));
    try (Database database = Database.open(Running.settings(scratch))) {
      List<PublishedKey> keys = Keyring.open(database, Optional.empty(), false).published();
      String id =
          database.read(
              db -> db.select("SELECT certificate_id FROM certificates").mapTo(String.class).one());
      String stored = Text.decode(new Certificates(database).withId(id).orElseThrow());
      assertThat(Verification.of(Json.parse(stored, id), keys, NOW).isValid()).isTrue();
    }
  }
}
