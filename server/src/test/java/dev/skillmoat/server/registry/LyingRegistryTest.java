package dev.skillmoat.server.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.LogReview;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.Untrustworthy;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.Engine;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.registry.store.Journal;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The client, and {@code log verify}, against a registry that does not tell the truth. */
class LyingRegistryTest {
  @TempDir Path scratch;
  private Desk desk;
  private Front front;
  private RegistryClient client;
  private Release first;
  private Release second;

  @BeforeEach
  void start() throws IOException {
    desk = new Desk(Engine.SQLITE, scratch);
    first = desk.publish(desk.alice, "notes", "1", "Takes notes.");
    second = desk.publish(desk.alice, "notes", "2", "Takes more notes.");
    front = new Front(desk.url());
    client = desk.bob.client(front.url());
    assertThat(client.resolve(first.ref())).isEqualTo(first);
  }

  @AfterEach
  void stop() {
    front.close();
    desk.close();
  }

  @Test
  void aNameIsBelievedOnlyAsTheLogHasIt() {
    Ref wanted = Ref.parse("alice/notes@1");
    front.answers = (_, json) -> json.replaceFirst(first.ref().digest(), second.ref().digest());
    refuses(() -> client.resolve(wanted), "otherwise than its log does");
    front.answers = (_, json) -> json.replaceFirst(first.signer(), desk.bob.key().signer().id());
    refuses(() -> client.resolve(wanted), "otherwise than its log does");
    front.answers = (_, json) -> json.replace(first.ref().digest(), second.ref().digest());
    refuses(() -> client.resolve(wanted), "cannot prove that entry 2 is in its log");
    front.answers = (_, json) -> json.replace("\\n4\\n", "\\n5\\n");
    refuses(() -> client.resolve(wanted), "not signed by the log's key");
    front.answers = (_, json) -> json;
    front.questions = path -> path.replace("%401", "%402");
    refuses(() -> client.resolve(wanted), "answered with alice/notes@2");
  }

  @Test
  void aDownloadMustBeTheLoggedFilesWithTheLoggedSignature() {
    desk.publish(desk.bob, "notes", "1", "Takes notes.");
    front.questions = path -> path.replace("/1/", "/2/");
    refuses(() -> client.download(first), "other files");
    front.questions = path -> path.replace("alice", "bob");
    refuses(() -> client.download(first), "another signer");
    front.questions = _ -> Api.CONTENTS + "/" + first.ref().digest();
    refuses(() -> client.download(first), "no good signature");
  }

  @Test
  void anotherKeyAtTheSameAddressIsRefused() {
    try (var other = new Running(desk.settings.with(Setting.DATA, "other"))) {
      front.target = other.server.url();
      refuses(client::checkpoint, "has another key");
      refuses(() -> new Owner(client, desk.bob.key()), "has another key");
    }
  }

  @Test
  void verifyingFindsWhatWasLeftOutOrAltered() {
    desk.alice.withdraw(desk.url(), Statement.Action.REVOKE, "alice/notes@1");
    assertThat(LogReview.of(client).withdrawn()).isEqualTo(1);
    front.questions = path -> path.replace("withdrawals?start=0", "withdrawals?start=9");
    refuses(() -> LogReview.of(client), "describes alice/notes@1 otherwise");
    front.questions = path -> path.replace("versions?start=0", "versions?start=3");
    refuses(() -> LogReview.of(client), "leaves out alice/notes@1");
    front.questions = path -> path;
    front.answers =
        (path, json) ->
            path.startsWith(Api.ENTRIES) ? json.replace("it misleads", "all is well") : json;
    refuses(() -> LogReview.of(client), "other log entries than its checkpoint covers");
    front.answers = (_, json) -> json;
    desk.database().write(db -> db.execute("UPDATE versions SET revoked = NULL"));
    refuses(() -> LogReview.of(client), "describes alice/notes@1 otherwise");
  }

  @ParameterizedTest
  @CsvSource({
    "true, publishes alice/notes@1 a second time",
    "false, who was no publisher of alice"
  })
  void verifyingFindsAnEntryThatTheRulesForbid(boolean byOwner, String fault) {
    LogEntry moved =
        LogEntry.of(LogEntry.Action.PUBLISH, (byOwner ? desk.alice : desk.bob).key().signer().id());
    desk.database()
        .write(db ->
            new Journal(db)
                .append(moved.about(new Ref("alice", "notes", "1", second.ref().digest()))));
    refuses(() -> LogReview.of(client), fault);
  }

  private static void refuses(Runnable question, String why) {
    assertThatThrownBy(question::run).isInstanceOf(Untrustworthy.class).hasMessageContaining(why);
  }
}
