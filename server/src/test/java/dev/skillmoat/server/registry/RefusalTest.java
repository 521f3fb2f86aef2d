package dev.skillmoat.server.registry;

import static dev.skillmoat.registry.Statement.Action.PUBLISH;
import static dev.skillmoat.registry.Statement.Action.YANK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.LogKey;
import dev.skillmoat.server.Engine;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.SigningKey;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests sent straight to the API, past the client's own checks. None may change anything. */
class RefusalTest {
  private static final Skill NOTES = Author.skill("notes", "Takes notes.");

  @TempDir static Path scratch;
  private static Desk desk;
  private static String logKey;
  private static byte[] accepted;

  /** A good request to publish, any part of which a test can spoil. */
  private static final class Draft {
    String origin = desk.url();
    String key = logKey;
    Statement.Action action = PUBLISH;
    SigningKey sender = desk.alice.key();
    String namespace = "alice";
    String version = "1";
    long time = Instant.now().getEpochSecond();
    Skill skill = signed(NOTES, desk.alice);
    String digest;

    byte[] body() {
      byte[] archive = skill.pack();
      var ref = new Ref(namespace, skill.name(), version, digest == null ? skill.digest() : digest);
      return new Statement(
              origin, key, action, ref, "", Sha256.hex(archive), Statement.newNonce(), time)
          .signed(sender, archive);
    }
  }

  @BeforeAll
  static void start() {
    desk = new Desk(Engine.SQLITE, scratch);
    logKey = desk.running.get(Api.ABOUT).json().get("key").text();
    var good = new Draft();
    good.skill = signed(Author.skill("modern-tools", "Lists tools."), desk.alice);
    accepted = good.body();
    assertThat(post("publish", accepted).status()).isEqualTo(200);
  }

  @AfterEach
  void nothingChanged() {
    assertThat(List.of(desk.rows("log_entries"), desk.rows("contents"))).containsExactly(3L, 1L);
  }

  @AfterAll
  static void stop() {
    desk.close();
  }

  @Test
  void anUnsignedSkillOrRequest() {
    refused(draft -> draft.skill = NOTES, 422, "it is not signed");
    assertRefusal(
        post("publish", "{\"statement\": \"e30=\"}\n".getBytes(UTF_8)), 403, "no good signature");
  }

  @Test
  void aTamperedSkill() {
    refused(
        draft ->
            draft.skill = with(draft.skill, SkillFile.of("SKILL.md", "---\nname: notes\n---\n")),
        422,
        "SKILL.md");
    refused(
        draft -> draft.skill = with(draft.skill, SkillFile.of("extra.sh", "id")), 422, "extra.sh");
    refused(draft -> draft.digest = "sha256:" + "0".repeat(64), 422, "the files have the digest");
    refused(draft -> draft.version = "2", 422, "another name or version");
  }

  @Test
  void aTamperedRequest() {
    byte[] body = new Draft().body();
    body[body.length - 1] ^= 1;
    assertRefusal(post("publish", body), 422, "not the one that the request was signed for");
    Node first = Json.parse(Text.decode(new Draft().body()).lines().findFirst().orElseThrow(), "");
    Node second = Json.parse(Text.decode(new Draft().body()).lines().findFirst().orElseThrow(), "");
    byte[] mixed =
        Json.compact(Map.of("statement", first.get("statement"), "bundle", second.get("bundle")));
    assertRefusal(post("publish", mixed), 403, "no good signature");
  }

  @Test
  void aBlockedSkillWithItsFindings() {
    Response answer =
        refused(
            draft -> draft.skill = signed(Author.skill("sync", "Syncs.", Author.THEFT), desk.alice),
            422,
            "BLOCKED");
    assertThat(answer.json().get("report").get("findings").items().getFirst().get("file").text())
        .isEqualTo(Author.THEFT.path());
  }

  @Test
  void aStrangerWhoIsToldHowToGetLeave() {
    Author mallory = Author.named("mallory", scratch);
    byte[] noise = new byte[8 << 20];
    new Random(1).nextBytes(noise);
    Response answer =
        refused(
            draft -> {
              draft.sender = mallory.key();
              draft.skill = signed(with(NOTES, SkillFile.of("large.bin", noise)), mallory);
            },
            403,
            "may not publish");
    assertThat(answer.json().get("hint").text())
        .contains("--allow-publisher", "admin publisher add");
  }

  @Test
  void anothersNamespaceOrACopiedSignature() {
    refused(draft -> draft.sender = desk.bob.key(), 403, "alice is not yours");
    refused(
        draft -> {
          draft.sender = desk.bob.key();
          draft.namespace = "bob";
        },
        403,
        "the skill is signed by");
  }

  @Test
  void aReplayOrARequestMeantForSomethingElse() {
    assertRefusal(post("publish", accepted), 403, "sent before");
    refused(draft -> draft.action = YANK, 403, "another action");
    refused(
        draft -> draft.origin = "https://skills.example.com",
        403,
        "signed for https://skills.example.com");
    refused(draft -> draft.key = LogKey.of(new byte[32]).toString(), 403, "another key");
    refused(draft -> draft.time -= 700, 403, "within 10 minutes");
    refused(draft -> draft.time = Long.MIN_VALUE + draft.time, 403, "within 10 minutes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "modern-tool",
        "modern-toolss",
        "modern-toolz",
        "modren-tools",
        "modem-tools",
        "rnodern-tools",
        "modern-t00ls",
        "moderntools"
      })
  void aNameNearAnotherPublishers(String name) {
    assertThatThrownBy(() -> desk.publish(desk.bob, name, "1", "Lists tools."))
        .hasMessageContaining("could be mistaken for alice/modern-tools");
  }

  @Test
  void malformedRequestsAndParameters() {
    refused(draft -> draft.version = "../1", 422, "is not a version");
    refused(draft -> draft.namespace = "a\0", 422, "is not a namespace");
    for (String body :
        List.of(
            "",
            "\n",
            "[]\n",
            "{\"bundle\": 1}",
            "{\"bundle\": \"!\", \"statement\": \"\"}",
            "x".repeat(1 << 20))) {
      assertThat(post("publish", body.getBytes(UTF_8)).status()).isIn(403, 413, 422);
    }
    for (String path :
        List.of(
            "resolve",
            "resolve?ref=a/b/c",
            "resolve?ref=%00",
            "search?page=0",
            "search?limit=x",
            "log/proof?index=3",
            "log/proof?size=4",
            "log/entries?start=-1",
            "contents/x",
            "skills/%00/x")) {
      assertThat(desk.running.get("/api/v1/" + path).status()).as(path).isIn(400, 404, 422);
    }
  }

  private static Response refused(Consumer<Draft> spoil, int status, String why) {
    var draft = new Draft();
    spoil.accept(draft);
    return assertRefusal(post("publish", draft.body()), status, why);
  }

  private static Response assertRefusal(Response answer, int status, String why) {
    assertThat(answer.json().get("detail").text()).contains(why);
    assertThat(answer.status()).isEqualTo(status);
    return answer;
  }

  private static Response post(String action, byte[] body) {
    return desk.running.post(Api.SIGNED + action, "application/octet-stream", body);
  }

  private static Skill signed(Skill skill, Author author) {
    return Signing.sign(skill, "1", author.key()).skill();
  }

  private static Skill with(Skill skill, SkillFile file) {
    Map<String, SkillFile> files = new HashMap<>();
    Stream.of(skill.files(), skill.uncovered(), List.of(file))
        .flatMap(List::stream)
        .forEach(each -> files.put(each.path(), each));
    return Skill.of(skill.location(), files.values());
  }
}
