package dev.skillmoat.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.fetch.Site;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.server.registry.Author;
import dev.skillmoat.server.registry.Desk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds {@code /openapi.json} to what the server does. */
class OpenApiTest {
  @TempDir static Path scratch;
  @AutoClose static Desk desk;
  private static Node document;
  private static Response audit;

  /** A value for each parameter that an operation requires. */
  private static final Map<String, String> VALUES = new HashMap<>();

  @BeforeAll
  static void start() {
    desk = new Desk(Engine.SQLITE, scratch);
    Ref notes = desk.publish(desk.alice, "notes", "1.0", "Takes notes.").ref();
    desk.publish(desk.alice, "notes", "1.1", "Takes more notes.");
    desk.alice.withdraw(desk.url(), Statement.Action.YANK, "alice/notes@1.1");
    document = desk.running.get("/openapi.json").json();
    byte[] archive = Author.skill("sync", "Syncs.", Author.THEFT).pack();
    audit = desk.running.post("/audit", "application/gzip", archive);
    VALUES.putAll(Map.of("namespace", "alice", "name", "notes", "version", "1.0", "ref", "notes"));
    VALUES.putAll(Map.of("digest", notes.digest(), "path", "SKILL.md"));
    VALUES.put("id", audit.json().get("certificate_id").text());
    VALUES.put("skill_hash", audit.json().get("skill_hash").text());
  }

  @Test
  void itListsEveryRouteAndNoOther() {
    List<String> listed = new ArrayList<>();
    for (Node path : document.get("paths").asMap().values()) {
      for (String method : path.asMap().keySet()) {
        listed.add(method.toUpperCase(Locale.ROOT) + " " + path.key());
      }
    }
    assertThat(listed).containsExactlyInAnyOrderElementsOf(desk.running.server.routes());
  }

  @Test
  void everyGetAnswersAsDescribed() {
    for (Node path : document.get("paths").asMap().values()) {
      if (path.get("get").isPresent()) {
        Response answer = desk.running.get(filledIn(path.key(), path.get("get")));
        assertThat(misfits(path.key(), "get", answer)).as(path.key()).isEmpty();
      }
    }
  }

  @Test
  void postsAnswerAsDescribed() {
    assertThat(misfits("/audit", "post", audit)).isEmpty();
    assertThat(misfits("/verify", "post", audit)).isNotEmpty();
    for (Object certificate : List.of(audit.json().get("certificate"), Map.of())) {
      Response answer = desk.running.post("/verify", Map.of("certificate", certificate));
      assertThat(misfits("/verify", "post", answer)).isEmpty();
    }
    for (Statement.Action action : List.of(Statement.Action.WHOAMI, Statement.Action.YANK)) {
      assertThat(misfits(Api.SIGNED + "{action}", "post", signed(action))).isEmpty();
    }
  }

  @Test
  void aListingWithAnUnreadableEntryAnswersAsDescribed() throws IOException {
    var skills = List.of(Map.of("name", "notes", "content", "# Notes"), Map.of("name", "empty"));
    try (Site site = new Site().serve("/", 200, Json.compact(Map.of("skills", skills)));
        var empty =
            new Running(
                Running.settings(scratch.resolve("empty"))
                    .with(Setting.FALLBACK_LISTING, site.url("/")))) {
      assertThat(misfits("/discover", "get", empty.get("/discover"))).isEmpty();
    }
  }

  private static Response signed(Statement.Action action) {
    Node about = desk.running.get(Api.ABOUT).json();
    var statement =
        new Statement(
            desk.url(),
            about.get("key").text(),
            action,
            Ref.parse("alice/notes@1.1"),
            "",
            Sha256.hex(""),
            Statement.newNonce(),
            about.get("time").asLong());
    byte[] body = statement.signed(desk.alice.key(), new byte[0]);
    return desk.running.post(Api.SIGNED + action, "application/octet-stream", body);
  }

  private static String filledIn(String path, Node operation) {
    String url = path;
    for (Node given : operation.get("parameters").asList()) {
      String shared = given.get("$ref").text().replace("#/components/parameters/", "");
      Node parameter =
          shared.isEmpty() ? given : document.get("components").get("parameters").get(shared);
      String name = parameter.get("name").asString();
      if (parameter.get("in").text().equals("path")) {
        url = url.replace("{" + name + "}", VALUES.get(name));
      } else if (parameter.get("required").isPresent()) {
        url += "?" + name + "=" + VALUES.get(name);
      }
    }
    return url;
  }

  private static List<?> misfits(String path, String method, Response answer) {
    String type = answer.requireOk().header("Content-Type").split(";", -1)[0];
    Node content =
        document.get("paths").get(path).get(method).get("responses").get("200").get("content");
    assertThat(content.asMap()).as(path).containsKey(type);
    Node schema = content.get(type).get("schema");
    if (!schema.isPresent()) {
      return List.of();
    }
    var whole = Map.of("allOf", List.of(schema), "components", document.get("components"));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Text.decode(Json.compact(whole)), InputFormat.JSON)
        .validate(answer.text(), InputFormat.JSON);
  }
}
