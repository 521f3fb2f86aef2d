package dev.skillmoat.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.outline.Api;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LivenessTest {
  @AutoClose final Site site = new Site();
  final Http guarded = Http.from(Map.of()).withResolver(Site.ALL_LOOPBACK);
  final Http http = guarded.allowingHosts(List.of("a.example", "b.example"));

  LivenessTest() throws IOException {}

  @Test
  void onlyPlainGetsAndHeadsAreSentAndTheShareAliveIsScored() {
    site.serve("/up", "ok").serve("/private", 401, new byte[0]).serve("/broken", 500, new byte[0]);
    Audit audit =
        Auditor.probe(
            skill("HEAD /up, GET /private, GET /broken, GET /gone, POST /up, GET /items/{id}"),
            http);

    assertThat(site.visits.stream().map(visit -> visit.method() + visit.path()))
        .containsExactlyInAnyOrder("HEAD/up", "GET/private", "GET/broken", "GET/gone");
    Score liveness = audit.scores().get(Aspect.LIVENESS);
    assertThat(liveness.value()).isEqualTo(50);
    assertThat(skipped(liveness))
        .containsExactly("only GET and HEAD are sent", "it has a placeholder");
    assertThat(audit.score()).isEqualTo(weighted(audit));
  }

  @Test
  void anInternalEndpointIsSkippedAndNotScored() {
    Audit before = skill("GET /up");
    Audit after = Auditor.probe(before, guarded);
    assertThat(site.visits).isEmpty();
    assertThat(skipped(after.scores().get(Aspect.LIVENESS)))
        .containsExactly("it does not lead to the public internet");
    assertThat(after.score()).isEqualTo(before.score());
  }

  @Test
  void endpointsAreCappedInAllAndForEachHost() {
    String many =
        IntStream.range(0, 40)
            .mapToObj(i -> "GET " + url(i < 20 ? "a" : "b") + "/e" + i + "\n")
            .collect(Collectors.joining());
    new Liveness(Duration.ofSeconds(20)).probe(skill(many).api(), http);
    assertThat(site.visits).hasSize(15);
    assertThat(site.visits)
        .filteredOn(v -> v.headers().getFirst("Host").startsWith("a"))
        .hasSize(10);
  }

  @Test
  void probesRunSideBySide() {
    var all = new Phaser(3);
    for (String path : List.of("/a", "/b", "/c")) {
      site.handle(
          path,
          exchange -> {
            all.arriveAndAwaitAdvance();
            exchange.sendResponseHeaders(204, -1);
          });
    }
    Api api = skill("GET /a, GET /b, GET /c").api();
    assertThat(new Liveness(Duration.ofSeconds(20)).probe(api, http).value()).isEqualTo(100);
  }

  @Test
  void anEndpointThatNeverAnswersIsDead() {
    site.hang("/slow");
    Score score = new Liveness(Duration.ofMillis(100)).probe(skill("GET /slow").api(), http);
    assertThat(score.issues()).singleElement().asString().contains("/slow is dead: timed out");
  }

  private Audit skill(String endpoints) {
    return Samples.audit(Samples.NOTES + "\nBase URL: " + url("a") + "\n\n" + endpoints);
  }

  private String url(String host) {
    return "http://" + host + ".example:" + site.port();
  }

  private static int weighted(Audit audit) {
    List<Integer> s = audit.scores().values().stream().map(Score::value).toList();
    return Math.round(
        (30 * s.get(0) + 30 * s.get(1) + 25 * s.get(2) + 10 * s.get(3) + 5 * s.get(4)) / 100f);
  }

  private static List<String> skipped(Score score) {
    Node json = Json.parse(Text.decode(Json.compact(score.toJson())), "score");
    return json.get("skipped").items().stream().map(item -> item.get("reason").text()).toList();
  }
}
