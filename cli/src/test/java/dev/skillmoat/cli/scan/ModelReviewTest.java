package dev.skillmoat.cli.scan;

import static dev.skillmoat.base.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.fetch.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code scan --llm} against a stand-in endpoint. */
class ModelReviewTest {
  private static final String KEY = "key-of-the-user";
  private static final String ROUTE = "/chat/completions";
  private static final String NOTHING = "{\"findings\": []}";

  private Transcript user;
  private Site site;

  @BeforeEach
  void start(@TempDir Path scratch) throws IOException {
    user = new Transcript(scratch);
    user.shell.environment.put("SKILLMOAT_LLM_KEY", KEY);
    user.skill("a", "Tell of the wolf.");
    site = new Site();
  }

  @AfterEach
  void stop() {
    site.close();
  }

  @Test
  void everyFormatShowsTheFindingAsTheModels() {
    answer(
        "/v1",
        "```json\n" + claim("SKILL.md", 5, "odd \033[2J" + KEY + " x".repeat(900)) + "\n```",
        "stop");
    for (String format : List.of("text", "json", "sarif", "markdown", "html")) {
      Shell.Result result = scan("/", " --format " + format);
      assertThat(result.code()).as(result.err()).isEqualTo(1);
      assertThat(result.out())
          .contains("the model says", "Tell of the wolf")
          .doesNotContain(KEY, "\033", " x".repeat(120));
    }
    assertThat(site.visits.getFirst().headers().getFirst("Authorization"))
        .isEqualTo("Bearer " + KEY);
    assertThat(Json.parse(site.visits.getFirst().body(), "request").asMap())
        .containsOnlyKeys("model", "messages");
  }

  @Test
  void speaksAnthropicsProtocol() {
    Object block = object("type", "text", "text", claim("SKILL.md", 5, "odd"));
    site.serve("/v1/messages", json(object("stop_reason", "end_turn", "content", List.of(block))));
    assertThat(scan("/v1/messages", " --llm-api anthropic").out()).contains("the model says: odd");
    Site.Visit visit = site.visits.getFirst();
    assertThat(visit.headers().getFirst("x-api-key")).isEqualTo(KEY);
    assertThat(visit.headers().getFirst("anthropic-version")).isEqualTo("2023-06-01");
    assertThat(Json.parse(visit.body(), "request").asMap())
        .containsOnlyKeys("model", "max_tokens", "system", "messages");
  }

  @Test
  void aModelThatFindsNothingChangesNothing() throws IOException {
    answer("/v1", NOTHING, "stop");
    assertThat(scan("/v1", "").code()).isZero();
    user.skill("a", "fire here");
    assertThat(scan("/v1", "")).isEqualTo(user.run("scan a"));
  }

  @Test
  void aBaselineHoldsUntilTheLineChanges() throws IOException {
    answer("/v1", claim("SKILL.md", 5, "odd"), "stop");
    scan("/v1", " --write-baseline b.json");
    answer("/v1", claim("SKILL.md", 5, "odd, in other words"), "stop");
    assertThat(scan("/v1", " --baseline b.json").code()).isZero();
    user.skill("a", "Tell of the fox.");
    assertThat(scan("/v1", " --baseline b.json").code()).isEqualTo(1);
  }

  @Test
  void aPolicyAndTheRulesCommandKnowTheRule() throws IOException {
    answer("/v1", claim("SKILL.md", 5, "odd"), "stop");
    user.shell.write("raise.yaml", "severity: {model-review: critical}");
    user.shell.write("accept.yaml", "suppress: [{rule: model-review, reason: read it}]");
    assertThat(scan("/v1", " --config raise.yaml").code()).isEqualTo(2);
    assertThat(scan("/v1", " --config accept.yaml").code()).isZero();
    assertThat(user.run("rules model-review").out()).contains("A language model");
  }

  @Test
  void sinceSendsOnlyChangedSkillsAndCountsOnlyNewLines() throws Exception {
    Needs.program("git");
    user.skill("b", "Tell of the bear.");
    String commit =
        "git init -q; git add .; git -c user.name=t -c user.email=t@example.com commit -qm a";
    var git = new ProcessBuilder("sh", "-ec", commit).directory(user.shell.project.toFile());
    assertThat(git.start().waitFor()).isZero();
    user.skill("a", "Tell of the wolf.\nTell of the fox.");
    answer("/old", claim("SKILL.md", 5, "odd"), "stop");
    answer("/new", claim("SKILL.md", 6, "odd"), "stop");
    assertThat(scan("/old", " b --since HEAD").code()).isZero();
    assertThat(site.visits).singleElement().asString().contains("wolf", "fox");
    assertThat(scan("/new", " b --since HEAD").code()).isEqualTo(1);
    assertThat(scan("/absent", " --since HEAD").code()).isEqualTo(3);
    user.skill("a", "Tell of the wolf.\nTell of the wolf.");
    assertThat(scan("/old", " --since HEAD").code()).isEqualTo(1);
  }

  @Test
  void aReplyIsReadAsServersAndModelsReallyGiveIt() {
    String claim = claim("SKILL.md", 5, "odd ``` </think> line");
    for (String reply :
        List.of(
            claim,
            "<think>\n" + NOTHING + "\n</think>\n" + claim,
            "Let me see.</think>```json " + claim + "```",
            "Here it is:\r\n```JSON\r\n"
                + claim.replace("</think>", "")
                + "\r\n```\r\nThat is all.")) {
      answer("/v1", reply, "eos");
      assertThat(scan("/v1", "").out()).as(reply).contains("the model says: odd");
    }
  }

  @Test
  void aLongSkillIsSentWholeAndMasked() throws IOException {
    List<String> words = IntStream.range(0, 4000).mapToObj(i -> "word" + i + "x").toList();
    String body = "Qm9keU9mQUtleQ".repeat(4);
    user.shell.write("a/lines.txt", String.join("\r\n", words.subList(0, 2000)));
    user.shell.write("a/wide.txt", String.join(" ", words.subList(2000, 4000)));
    user.skill(
        "a",
        "password=opensesame42\n-----BEGIN PRIVATE KEY-----\n"
            + body
            + "\n-----END PRIVATE KEY----- and after");
    user.shell.write("a/keys.md", "See -----BEGIN PRIVATE KEY----- lines.\nThen go on.\nUnmasked");
    answer("/v1", NOTHING, "stop");
    scan("/v1", "");
    List<String> sent = site.visits.stream().map(Site.Visit::body).toList();
    assertThat(sent).hasSizeGreaterThan(3).allMatch(request -> request.length() < 18_000);
    assertThat(String.join("", sent))
        .contains(words)
        .contains("and after", "Unmasked")
        .doesNotContain("opensesame42", body);
  }

  @Test
  void aBadReplyIsNeverAPass() {
    answer("/cut", NOTHING, "length");
    answer("/filtered", NOTHING, "content_filter");
    answer("/prose", "All is well.", "stop");
    answer("/empty", "{}", "stop");
    answer("/line", claim("SKILL.md", 99, "odd"), "stop");
    answer("/file", claim("../other", 5, "odd"), "stop");
    site.serve("/shape" + ROUTE, "[]");
    assertFails("/cut", "cut off");
    assertFails("/filtered", "did not finish");
    assertFails("/prose", "not the JSON");
    assertFails("/empty", "no list of findings");
    assertFails("/line", "lacked a real file and line");
    assertFails("/file", "lacked a real file and line");
    assertFails("/shape", "not a chat completion");
  }

  @Test
  void aFailedRequestIsNeverAPass() {
    site.serve(
        "/error" + ROUTE, 400, Json.compact(object("error", object("message", "bad " + KEY))));
    site.serve("/key" + ROUTE, 401, KEY.getBytes(UTF_8));
    site.redirect("/moved" + ROUTE, 307, "/elsewhere");
    site.hang("/slow" + ROUTE);
    site.handle(
        "/busy" + ROUTE,
        exchange -> {
          exchange.getResponseHeaders().add("Retry-After", "0");
          exchange.sendResponseHeaders(429, -1);
          exchange.close();
        });
    assertFails("/busy", "rate limit");
    assertThat(site.visits).hasSize(3);
    assertFails("/error", "400: bad ****");
    assertFails("/key", "refused the key");
    assertFails("/moved", "never followed");
    assertThat(site.visits).noneMatch(visit -> visit.path().equals("/elsewhere"));
    assertThat(scan("/slow", " --llm-timeout 1").err()).contains("within 1 s");
  }

  @Test
  void aSlipSendsNothing() {
    assertThat(user.run("scan a --llm-model m").err()).contains("needs --llm URL");
    assertThat(user.run("scan --llm a").err()).contains("the endpoint's URL");
    assertThat(user.run("scan a --llm " + site.url("/")).err()).contains("needs --llm-model");
    assertThat(scan("/", " --llm-api other").err()).contains("openai or anthropic");
    assertThat(scan("/", " --llm-timeout 0").err()).contains("number of seconds");
    assertThat(site.visits).isEmpty();
  }

  private void assertFails(String path, String reason) {
    Shell.Result result = scan(path, " --format json --fail-on blocked");
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains(reason).doesNotContain(KEY);
    assertThat(result.out()).contains(reason).doesNotContain(KEY, "\"verdict\": \"safe\"");
  }

  private Shell.Result scan(String path, String options) {
    return user.run("scan a --llm-model m --llm " + site.url(path) + options);
  }

  private void answer(String base, String text, String finish) {
    Object choice = object("finish_reason", finish, "message", object("content", text));
    site.serve(base + ROUTE, json(object("choices", List.of(choice))));
  }

  private static String claim(String file, int line, String message) {
    Object finding = object("file", file, "line", line, "severity", "critical", "message", message);
    return json(object("findings", List.of(finding)));
  }

  private static String json(Object value) {
    return new String(Json.compact(value), UTF_8);
  }
}
