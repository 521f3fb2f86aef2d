package dev.skillmoat.cli.audit;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/**
 * A server's usual work, for the start-up cache. It is repeated, since that cache also keeps the
 * compiler's profiles, which spare a new server much of its warming up.
 */
final class ServeRehearsal {
  private static final int ROUNDS = 400;

  private ServeRehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Main.run(List.of("keygen", "alice"), scratch);
    Settings settings =
        new Settings(scratch.environment(), scratch.workingFolder())
            .with(Setting.PORT, "0")
            .with(Setting.NO_RATE_LIMIT)
            .with(Setting.ALLOW_PUBLISHER, "alice.pub")
            .with(Setting.FALLBACK_LISTING, "none");
    try (Server server = Server.start(settings, scratch.err())) {
      Http http = Http.from(scratch.environment());
      Request audit = Request.typed(server.url() + "/audit");
      String own = http.send(audit.link("/skill.md")).text();
      Files.writeString(
          Files.createDirectory(scratch.path("notes")).resolve("SKILL.md"),
          "---\nname: notes\ndescription: Takes notes.\n---\n# Notes\n");
      Main.run(
          List.of("publish", "notes", "--key", "alice.key", "--registry", server.url()), scratch);
      var notes = new Ref("alice", "notes", "0.1.0", "");
      for (String path :
          List.of(
              "/", "/log", "/skills/alice/notes", "/discover", "/metrics", WellKnownIndex.PATH)) {
        http.send(audit.link(path));
      }
      for (int round = 0; round < ROUNDS; round++) {
        byte[] body = Json.compact(Map.of("skill_md", variant(own, round)));
        http.send(audit.post("application/json", body));
        http.send(audit.link(Api.RESOLVE + "?ref=" + notes));
        http.send(audit.link(Api.archiveOf(notes)));
      }
    }
  }

  /** The skill with a section on one rule: prose, code, and at times text beyond Latin-1. */
  private static String variant(String skill, int round) {
    RuleInfo rule = Scanner.rules().get(round % Scanner.rules().size());
    return """
    %s
    ## Step %d%s

    %s

    1. **%s**: see [the guide](https://docs.example/%s).

    ```%s
    %s
    ```
    """
        .formatted(
            skill,
            round,
            round % 2 == 0 ? "" : " → 技能 ✅",
            rule.why(),
            rule.advice(),
            rule.id(),
            List.of("bash", "python", "js", "json", "").get(round % 5),
            rule.example());
  }
}
