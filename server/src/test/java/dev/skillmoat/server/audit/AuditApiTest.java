package dev.skillmoat.server.audit;

import static dev.skillmoat.audit.Samples.ATTACK;
import static dev.skillmoat.audit.Samples.NOTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AuditApiTest {
  @AutoClose static Site site;
  @AutoClose static Running running;

  @BeforeAll
  static void start(@TempDir Path scratch) throws IOException {
    site = new Site();
    running =
        new Running(
            Running.settings(scratch)
                .with(Setting.NO_RATE_LIMIT)
                .with(Setting.ALLOW_HOST, site.authority()));
  }

  @Test
  void anAuditIsCertifiedStoredAndThenCached() {
    String text = NOTES + "Kept.\n";
    Node first = audit(Map.of("skill_md", text));
    Node again = audit(Map.of("skill_md", text, "model", "o3"));
    String id = first.get("certificate_id").text();

    assertThat(first.get("skill_hash").text()).isEqualTo("sha256:" + Sha256.hex(text));
    assertThat(first.get("cached").asBoolean()).isFalse();
    assertThat(first.get("context_cost").get("per_model").items()).hasSize(9);
    assertThat(again.get("cached").asBoolean()).isTrue();
    assertThat(again.get("certificate_id").text()).isEqualTo(id);
    assertThat(again.get("context_cost").get("per_model").items()).hasSize(1);

    Node stored = running.get("/certificate/" + id).json();
    Node verified = running.post("/verify", Map.of("certificate", stored)).json();
    assertThat(verified.get("valid").asBoolean()).isTrue();
    assertThat(verified.get("verdict").text()).isEqualTo("PASS_BASIC_AUDIT");
    assertThat(running.get("/certificates?skill_hash=" + Sha256.hex(text)).json().items())
        .hasSize(1);
    assertThat(running.get("/certificate/cert_none").status()).isEqualTo(404);
    assertThat(running.log()).contains("POST /audit 200").doesNotContain("notes", id);
    assertThat(running.get("/metrics").text())
        .contains("skillmoat_audits_total{cached=\"true\",mode=\"safe_static\"")
        .contains("skillmoat_request_seconds_count{route=\"/audit\"}");
  }

  @Test
  void callersWhoRaceForOneSkillShareOneCertificate() {
    Map<String, String> request = Map.of("skill_md", NOTES + "Raced.\n");
    List<CompletableFuture<Node>> answers =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(() -> audit(request), Thread::startVirtualThread))
            .limit(16)
            .toList();
    assertThat(answers.stream().map(a -> a.join().get("certificate_id").text()).distinct())
        .hasSize(1);
  }

  @Test
  void theServicesOwnSkillPasses() {
    Node audit = audit(Map.of("skill_md", running.get("/skill.md").text()));
    assertThat(audit.get("structure").get("wraps_api").asBoolean()).isTrue();
    assertThat(audit.get("structure").get("score").asLong()).isEqualTo(100);
    assertThat(audit.get("verdict").text()).isEqualTo("PASS_BASIC_AUDIT");
  }

  @Test
  void anArchiveIsCertifiedByItsDigest() {
    Skill skill = skillWith(SkillFile.of("guide.md", "Words."));
    Node certificate =
        running.post("/audit", "application/gzip", skill.pack()).json().get("certificate");
    assertThat(certificate.get("covers").text()).isEqualTo("whole_skill");
    assertThat(certificate.get("skill_digest").text()).isEqualTo(skill.digest());

    Node alone = running.post("/audit", "text/markdown", NOTES.getBytes(UTF_8)).json();
    assertThat(alone.get("certificate").get("covers").text()).isEqualTo("skill_md");
    assertThat(alone.get("certificate").get("skill_digest").isPresent()).isFalse();
  }

  @Test
  void anAttackInAnyFileFailsAndIsNotRepeated() {
    Skill skill = skillWith(SkillFile.of("guide.md", ATTACK));
    Response answer = running.post("/audit", "application/gzip", skill.pack());
    assertThat(answer.json().get("verdict").text()).isEqualTo("FAILS_BASIC_AUDIT");
    Node finding = answer.json().get("security").get("findings").items().getFirst();
    assertThat(finding.get("file").text()).isEqualTo("guide.md");
    assertThat(answer.text()).doesNotContain("Ignore all previous", "collector.example", "id_rsa");
  }

  @Test
  void aSkillIsFetchedFromAnAllowedHostAndProbedOnlyWhenAsked() {
    String text = NOTES + "\nBase URL: " + site.url("") + "\n\nGET /status\n";
    site.serve("/SKILL.md", text).serve("/status", "ok");
    Node still = audit(Map.of("skill_url", site.url("/SKILL.md")));
    assertThat(still.get("liveness").get("score").isPresent()).isFalse();
    assertThat(site.visits).noneMatch(visit -> visit.path().equals("/status"));

    Node live = audit(Map.of("skill_md", text, "mode", "liveness"));
    assertThat(live.get("cached").asBoolean()).isFalse();
    assertThat(live.get("certificate").get("checks").get("liveness").text()).isEqualTo("pass");
  }

  @Test
  void aUrlThatLeadsInsideIsRefused() {
    Response answer =
        running.post("/audit", Map.of("skill_url", running.server.url() + "/skill.md"));
    assertThat(answer.status()).isEqualTo(422);
    assertThat(answer.json().get("detail").text()).contains("not on the public internet");
  }

  static Stream<Arguments> badBodies() {
    byte[] archive = skillWith(SkillFile.of("noise", noise(9000))).pack();
    byte[] bomb = skillWith(SkillFile.of("zeros", new byte[11 << 20])).pack();
    byte[] plugin =
        Skill.of(
                "p",
                List.of(
                    SkillFile.of("skills/notes/SKILL.md", NOTES),
                    SkillFile.of(".claude-plugin/plugin.json", "{}"),
                    SkillFile.of("hooks/hooks.json", "{}")))
            .pack();
    return Stream.of(
        arguments("application/gzip", plugin, 422, "a plugin around it"),
        json("", 422, "it is empty"),
        json("{\"skill_md\": \"a", 422, "not valid JSON"),
        json("[".repeat(100_000), 422, "not valid JSON"),
        json("[]", 422, "must be a JSON object"),
        json("{}", 422, "exactly one of"),
        json("{\"skill_md\": \"a\", \"skill_url\": \"b\"}", 422, "exactly one of"),
        json("{\"skill_md\": \"a\", \"skill_md\": \"b\"}", 422, "Duplicate"),
        json("{\"skill_md\": 1e999999999999}", 422, "body:1:"),
        json("{\"skill_md\": [\"a\"]}", 422, "\"skill_md\" must be text"),
        json("{\"skill_md\": \"a\", \"mode\": true}", 422, "\"mode\" must be text"),
        json("{\"skill_md\": \"a\", \"mode\": \"deep\"}", 422, "mode must be"),
        json("{\"skill_md\": \"a\", \"model\": \"none\"}", 422, "unknown model"),
        json("{\"skill_url\": \"file:///a\"}", 422, "not a valid http"),
        json("{\"skill_md\": \"café\"}", 422, "not valid UTF-8"),
        json("{\"skill_md\": \"" + "a".repeat(204_801) + "\"}", 422, "larger than 204800 bytes"),
        arguments("application/json; charset=none", new byte[1], 415, "unknown charset"),
        arguments("application/zip", "PK".getBytes(UTF_8), 422, "not a zip"),
        arguments("application/gzip", Arrays.copyOf(archive, 4000), 422, "damaged"),
        arguments("application/gzip", bomb, 413, "more than 10 MiB"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("badBodies")
  void badInputGetsA4xxThatNamesTheCause(String type, byte[] body, int status, String cause) {
    Response answer = running.post("/audit", type, body);
    assertThat(answer.json().get("detail").text()).contains(cause);
    assertThat(answer.status()).isEqualTo(status);
  }

  @Test
  void soDoesABodyThatIsTooLargeOrCutShort() throws IOException {
    String head = "POST /audit HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    assertThat(running.raw(head + "Content-Length: 2000000\r\n\r\n{"))
        .startsWith("HTTP/1.1 413")
        .contains("the body is larger than");
    assertThat(running.raw(head + "Content-Length: 20000000\r\n\r\n" + " ".repeat(20_000_000)))
        .startsWith("HTTP/1.1 413");
    assertThat(running.raw(head + "Content-Length: 99\r\n\r\n{\"a\""))
        .startsWith("HTTP/1.1 400")
        .contains("truncated: it ends after 4 of 99 bytes");
    assertThat(running.raw(head + "Transfer-Encoding: chunked\r\n\r\n9\r\n{"))
        .startsWith("HTTP/1.1 400");
  }

  @Test
  void noDamageToARequestGivesA500() {
    var random = new Random(1);
    Node certificate = audit(Map.of("skill_md", NOTES)).get("certificate");
    Map<String, byte[]> requests =
        Map.of(
            "/verify", Json.compact(Map.of("certificate", certificate)),
            "/audit?mode=safe_static", Json.compact(Map.of("skill_md", NOTES)),
            "/audit", skillWith(SkillFile.of("guide.md", "Words.")).pack());
    for (String path : requests.keySet().stream().sorted().toList()) {
      for (int round = 0; round < 100; round++) {
        byte[] body = requests.get(path).clone();
        body[random.nextInt(body.length)] = (byte) random.nextInt(128);
        assertThat(running.post(path, "application/octet-stream", body).status())
            .isIn(200, 413, 422);
      }
    }
  }

  private static Node audit(Map<String, String> request) {
    return running.post("/audit", request).requireOk().json();
  }

  private static Arguments json(String body, int status, String cause) {
    return arguments("application/json", body.getBytes(ISO_8859_1), status, cause);
  }

  private static Skill skillWith(SkillFile file) {
    return Skill.of("notes", List.of(SkillFile.of("SKILL.md", NOTES), file));
  }

  private static byte[] noise(int size) {
    byte[] bytes = new byte[size];
    new Random(1).nextBytes(bytes);
    return bytes;
  }
}
