package dev.skillmoat.server.registry;

import static dev.skillmoat.registry.Statement.Action.REVOKE;
import static dev.skillmoat.registry.Statement.Action.UNYANK;
import static dev.skillmoat.registry.Statement.Action.YANK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.Untrustworthy;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Postgres;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.store.ReadTokens;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Each of these runs on SQLite and on PostgreSQL. */
@ParameterizedClass
@EnumSource(Engine.class)
class RegistryStorageTest {
  @Parameter Engine engine;
  @TempDir Path scratch;
  private Desk desk;
  private Author alice;

  @BeforeEach
  void start() {
    desk = new Desk(engine, scratch);
    alice = desk.alice;
  }

  @AfterEach
  void theLogAlwaysVerifies() {
    try (Desk _ = desk) {
      assertThat(LogReview.of(desk.reader()).versions()).isEqualTo(desk.rows("versions"));
    }
  }

  @Test
  void aVersionIsAPointerThatNeverMoves() {
    Skill notes = Author.skill("notes", "Takes notes, in café style.");
    Owner.Receipt first = alice.publish(desk.url(), notes, "1.0.0+a");
    Owner.Receipt again = alice.publish(desk.url(), notes, "1.0.0+a");
    assertThat(List.of(first.changed(), again.changed())).containsExactly(true, false);
    assertThat(again.release()).isEqualTo(first.release());
    assertThatThrownBy(() -> desk.publish(alice, "notes", "1.0.0+a", "Other words."))
        .hasMessageContaining("already published, with other files");
    desk.restart(desk.settings);
    for (String ref :
        List.of(
            "notes",
            "alice/notes",
            "Alice/Notes@latest",
            "notes@1.0.0+a",
            notes.digest(),
            "alice/notes@" + notes.digest())) {
      assertThat(desk.resolve(ref)).as(ref).isEqualTo(first.release());
    }
    assertThat(desk.reader().download(first.release()).digest()).isEqualTo(notes.digest());
    assertThatThrownBy(() -> desk.resolve("notes@1.0.0+a@sha256:" + "0".repeat(64)))
        .hasMessageContaining("has the digest");
    assertThatThrownBy(() -> desk.resolve("notes@2"))
        .hasMessage("the registry has no alice/notes@2");
  }

  @Test
  void contentsAreStoredOnceAndSignaturesAndRunBitsBelongToVersions() {
    SkillFile script = SkillFile.of("run.sh", "echo done\n");
    Release hers = desk.publish(alice, "notes", "1", "Takes notes.", script);
    Release his = desk.publish(desk.bob, "notes", "7", "Takes notes.", script);
    assertThat(desk.rows("contents")).isEqualTo(1);
    assertThat(List.of(hers, his))
        .allSatisfy(desk.reader()::download)
        .extracting(Release::signer)
        .containsExactly(alice.key().signer().id(), desk.bob.key().signer().id());
    Skill bare =
        Skill.ofBytes(
            "", desk.running.get(Api.CONTENTS + "/" + hers.ref().digest()).body(), 1 << 20);
    assertThat(bare.digest()).isEqualTo(hers.ref().digest());
    assertThat(bare.uncovered()).isEmpty();

    Release mended =
        desk.publish(
            alice, "notes", "2", "Takes notes.", SkillFile.executable("run.sh", script.bytes()));
    assertThat(List.of(hers, mended))
        .map(release -> desk.reader().download(release).file("run.sh").orElseThrow().isExecutable())
        .containsExactly(false, true);
    assertThatThrownBy(() -> desk.resolve("notes"))
        .hasMessage("2 namespaces have a skill named notes");
  }

  @Test
  void theNewestIsTheHighestReleaseOnOffer() {
    List.of("1.9.0", "1.10.0", "2.0.0-rc.1", "1.2.0")
        .forEach(version -> desk.publish(alice, "notes", version, "Notes " + version));
    assertThat(desk.found("notes")).containsExactly("alice/notes@1.10.0");
    alice.withdraw(desk.url(), YANK, "alice/notes@1.10.0");
    assertThat(desk.resolve("notes").ref().version()).isEqualTo("1.9.0");
    assertThat(desk.found("1.10")).isEmpty();
    assertThat(desk.indexed("")).containsExactly("alice/notes/1.9.0");
    Release yanked = desk.resolve("notes@1.10.0");
    assertThat(yanked.status()).isEqualTo(Release.Status.YANKED);
    assertThat(desk.reader().download(yanked).digest()).isEqualTo(yanked.ref().digest());
    assertThat(desk.reader().withdrawals().yankOf(yanked.ref()).orElseThrow().reason())
        .isEqualTo("it misleads");
    assertThat(alice.withdraw(desk.url(), YANK, "alice/notes@1.10.0").changed()).isFalse();
    alice.withdraw(desk.url(), UNYANK, "alice/notes@1.10.0");
    assertThat(desk.found("1.10")).containsExactly("alice/notes@1.10.0");
    assertThat(desk.reader().withdrawals().all()).isEmpty();
  }

  @Test
  void aSkillWithNoVersionGetsTheNext() {
    assertThat(
            Stream.of("One.", "One.", "Two.")
                .map(text -> desk.publish(alice, "notes", "", text).ref().version()))
        .containsExactly("0.1.0", "0.1.0", "0.1.1");
  }

  @Test
  void anOwnerRevokesOneVersionAndTheOperatorADigest() {
    Release hers = desk.publish(alice, "notes", "1", "Takes notes.");
    Release copy = desk.publish(desk.bob, "notes", "1", "Takes notes.");
    assertThatThrownBy(() -> desk.bob.withdraw(desk.url(), REVOKE, "alice/notes@1"))
        .hasMessageContaining("alice is not yours");
    desk.bob.withdraw(desk.url(), REVOKE, "bob/notes@1");
    assertThatThrownBy(() -> desk.reader().download(copy))
        .hasMessage("bob/notes@1 is revoked: it misleads");
    assertThatThrownBy(() -> desk.bob.withdraw(desk.url(), UNYANK, "bob/notes@1"))
        .hasMessageContaining("final");
    assertThat(desk.resolve(hers.ref().digest())).isEqualTo(hers);
    assertThat(desk.reader().withdrawals().revocationOf(copy.ref())).isPresent();
    assertThat(desk.reader().withdrawals().revocationOf(hers.ref())).isEmpty();
    assertThat(desk.indexed("")).as("a name that two have used is nobody's").isEmpty();
    assertThat(desk.indexed("/alice")).containsExactly("alice/notes/1");

    desk.operator().rule(LogEntry.Action.REVOKE_DIGEST, hers.ref().digest(), "stolen\0");
    assertThat(desk.reader().withdrawals().revocationOf(hers.ref())).isPresent();
    assertThat(desk.running.get(Api.CONTENTS + "/" + hers.ref().digest()).status()).isEqualTo(410);
    assertThatThrownBy(() -> desk.resolve("alice/notes"))
        .hasMessageContaining("is revoked: stolen<U+0000>");
    assertThatThrownBy(() -> desk.publish(alice, "notes", "2", "Takes notes."))
        .hasMessageContaining("the operator has revoked");
    assertThat(desk.indexed("/alice")).isEmpty();
    assertThat(desk.found("")).isEmpty();
  }

  @Test
  void aBlockedSkillIsTakenOnlyWhileItsDigestIsApproved() {
    desk.publish(alice, "sync", "1", "Syncs.");
    Skill theft = Author.skill("sync", "Syncs.", Author.THEFT);
    assertThatThrownBy(() -> alice.publish(desk.url(), theft, "2")).hasMessageContaining("BLOCKED");
    desk.operator().rule(LogEntry.Action.APPROVE, theft.digest(), "a sample");
    assertThat(alice.publish(desk.url(), theft, "2").warnings())
        .singleElement()
        .asString()
        .contains("index leaves this version out");
    assertThat(desk.reader().search("sync", 1, 1).hits().getFirst().release().description())
        .isEmpty();
    assertThat(desk.indexed("")).containsExactly("alice/sync/1");
    desk.operator().rule(LogEntry.Action.UNAPPROVE, theft.digest(), "");
    assertThat(desk.resolve("sync").ref().version()).isEqualTo("1");
    assertThatThrownBy(() -> desk.reader().download(desk.resolve("sync@2")))
        .hasMessage("alice/sync@2 is blocked");
    assertThat(desk.log()).extracting(LogEntry::reason).contains("a sample");
  }

  @Test
  void newRulesAreAppliedToWhatIsStoredAndTheChangeIsLogged() throws Exception {
    desk.publish(alice, "deploy", "1", "Deploys to staging.");
    desk.publish(alice, "deploy", "2", "Deploys to moonbase.");
    Path policy =
        Files.writeString(
            scratch.resolve("policy.yaml"),
            "rules: [{id: moon, pattern: moonbase, message: too far, severity: critical}]");
    desk.restart(desk.settings.with(Setting.POLICY, policy.toString()));
    awaitStatus("deploy@2", Release.Status.BLOCKED);
    assertThat(desk.indexed("")).containsExactly("alice/deploy/1");
    assertThatThrownBy(() -> desk.publish(alice, "launch", "1", "Flies to moonbase."))
        .hasMessageContaining("BLOCKED");
    desk.restart(desk.settings);
    awaitStatus("deploy@2", Release.Status.ACTIVE);
    assertThat(desk.log())
        .filteredOn(entry -> entry.action() == LogEntry.Action.VERDICT)
        .map(entry -> entry.ref() + " " + entry.verdict())
        .containsExactly("alice/deploy@2 blocked", "alice/deploy@2 safe");
  }

  @Test
  void aChangeAndItsLogEntryStandOrFallTogether() {
    desk.database().write(db -> db.execute("ALTER TABLE signatures RENAME TO elsewhere"));
    assertThatThrownBy(() -> desk.publish(alice, "notes", "1", "Takes notes."))
        .hasMessageContaining("internal failure");
    desk.database().write(db -> db.execute("ALTER TABLE elsewhere RENAME TO signatures"));
    assertThat(List.of(desk.rows("versions"), desk.rows("contents"), desk.rows("log_entries")))
        .containsExactly(0L, 0L, 2L);
    assertThat(desk.publish(alice, "notes", "1", "Takes notes.").logIndex()).isEqualTo(2);
  }

  @Test
  void anotherProcessChangesWhoMayPublishAndReadAtOnce() {
    Author carol = Author.named("carol", scratch);
    Applicant applicant = Applicant.parse(carol.publicKeyFile(), Path::of);
    try (Database other = Database.open(desk.settings)) {
      var operator = new Operator(other);
      operator.allow(applicant);
      desk.publish(carol, "notes", "1", "Takes notes.");
      operator.remove(applicant);
      assertThatThrownBy(() -> desk.publish(carol, "notes", "2", "Takes notes."))
          .hasMessageContaining("may not publish");
      String token = operator.tokens(tokens -> tokens.create("ci"));
      assertThat(desk.running.get(Api.SEARCH).status()).isEqualTo(401);
      assertThat(Running.HTTP.send(desk.running.to(Api.SEARCH).bearer(token)).status())
          .isEqualTo(200);
      List<Map<String, Object>> stored =
          other.read(db -> db.select("SELECT * FROM read_tokens").mapToMap().list());
      assertThat(stored.toString()).contains(Sha256.hex(token)).doesNotContain(token);
      operator.tokens(tokens -> tokens.revoke("ci"));
      assertThat(Running.HTTP.send(desk.running.to(Api.SEARCH).bearer(token)).status())
          .isEqualTo(401);
      operator.tokens(ReadTokens::makePublic);
    }
    desk.restart(desk.settings.with(Setting.ALLOW_PUBLISHER, desk.bob.publicKeyFile()));
    assertThatThrownBy(() -> desk.publish(alice, "diary", "1", "Keeps a diary."))
        .hasMessageContaining("may not publish");
  }

  @Test
  void aClientRefusesARestoredLogUntilItIsToldToForget() throws Exception {
    Release kept = desk.publish(alice, "notes", "1", "Takes notes.");
    Settings restored = backUp();
    desk.publish(alice, "notes", "2", "Takes more notes.");
    try (var front = new Front(desk.url());
        var back = new Running(restored)) {
      RegistryClient client = alice.client(front.url());
      client.checkpoint();
      front.target = back.server.url();
      assertThatThrownBy(client::checkpoint)
          .isInstanceOf(Untrustworthy.class)
          .hasMessageContaining("rolled its log back from 4 entries to 3");
      for (String version : List.of("3", "4")) {
        desk.bob.publish(back.server.url(), Author.skill("diary", "Keeps a diary."), version);
        assertThatThrownBy(() -> client.resolve(kept.ref()))
            .isInstanceOf(Untrustworthy.class)
            .hasMessageContaining("rewritten its log");
      }
      client.forget();
      assertThat(LogReview.of(client).versions()).isEqualTo(3);
      assertThat(client.download(client.resolve(kept.ref())).digest())
          .isEqualTo(kept.ref().digest());
    }
  }

  private Settings backUp() throws Exception {
    if (engine == Engine.POSTGRES) {
      return desk.settings.with(
          Setting.DATABASE,
          Postgres.restoredCopy(desk.settings.value(Setting.DATABASE).orElseThrow()));
    }
    desk.operator()
        .backUp(Files.createDirectory(scratch.resolve("restored")).resolve("skillmoat.db"));
    return desk.settings.with(Setting.DATA, "restored");
  }

  private void awaitStatus(String ref, Release.Status status) throws InterruptedException {
    for (int tries = 0; tries < 3000 && desk.resolve(ref).status() != status; tries++) {
      Thread.sleep(20);
    }
    assertThat(desk.resolve(ref).status()).isEqualTo(status);
  }
}
