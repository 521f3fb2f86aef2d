package dev.skillmoat.cli.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.server.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest {
  static final String NOTES =
      """
      ---
      name: notes
      description: Keeps meeting notes. Use it when asked to record a decision.
      license: MIT
      metadata: {author: Notes Team <team@notes.example>, version: 1.0.0}
      ---
      # Notes

      Add one line for each decision.
      """;

  @TempDir Path scratch;
  Shell shell;

  @BeforeEach
  void start() throws IOException {
    shell = new Shell(scratch);
    shell.write("notes/SKILL.md", NOTES);
    shell.write("notes/guide.md", "one two three");
  }

  @Test
  void printsScoresAndCost() {
    assertThat(shell.run("audit", "notes", "--model", "gpt-4o").out())
        .startsWith(
            """
            PASS_BASIC_AUDIT  notes  97/100

              structure  100
              security   100
              liveness   not tested
              metadata    75
                info     no repository or home page is given
              scope      100
            """)
        .contains("  on demand            3\n", "\n  gpt-4o ");
  }

  @Test
  void theExitCodeIsTheVerdict() throws IOException {
    assertThat(shell.pipe(NOTES, "audit", "-").code()).isZero();
    assertThat(shell.pipe("hello", "audit", "-").code()).isEqualTo(2);
    shell.write("thin/SKILL.md", "---\ndescription: Does any task.\n---\n");
    assertThat(shell.run("audit", "thin").code()).isEqualTo(1);
  }

  @Test
  void givesTheServersAuditAndCertificatesThatVerifyOffline() throws IOException {
    var environment =
        Map.of("SKILLMOAT_SIGNING_KEY", Base64.getEncoder().encodeToString(new byte[32]));
    Node served;
    try (var running = new Running(Running.settings(scratch, environment))) {
      served = running.post("/audit", "text/markdown", NOTES.getBytes(UTF_8)).json();
      shell.write("keys.json", running.get("/.well-known/auditskill-keys").text());
    }
    Node local = shell.run("audit", "notes/SKILL.md", "--json").json();
    assertThat(local.members().keySet()).isEqualTo(served.members().keySet());
    for (String field : served.members().keySet()) {
      if (!field.matches("audit_id|certificate.*|tested_at")) {
        assertThat(Json.compact(local.get(field)))
            .as(field)
            .isEqualTo(Json.compact(served.get(field)));
      }
    }

    Path saved = Files.write(shell.project.resolve("audit.json"), Json.pretty(served));
    assertThat(verify("audit.json").out()).startsWith("VALID  cert_").contains("its SKILL.md only");
    Files.writeString(saved, Files.readString(saved).replace("\"score\": 97", "\"score\": 99"));
    assertThat(verify("audit.json"))
        .isEqualTo(new Shell.Result(2, "INVALID  the signature does not match its contents\n", ""));

    shell.environment.putAll(environment);
    shell.run("audit", "notes", "--certificate", "own.json");
    assertThat(verify("own.json notes").code()).isZero();
    shell.write("notes/guide.md", "changed");
    assertThat(verify("own.json notes").out())
        .isEqualTo("INVALID  it is for a skill with other files\n");
  }

  private Shell.Result verify(String rest) {
    return shell.run(("verify --keys keys.json --certificate " + rest).split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "audit none, cannot read none: no such file or folder",
    "audit ., holds more than one skill",
    "audit notes --mode deep, mode must be safe_static or liveness",
    "audit notes --model none, unknown model",
    "audit notes --certificate c.json, needs SKILLMOAT_SIGNING_KEY",
    "audit notes --certificate c.json --strict, takes no policy option",
    "verify --certificate c.json, must be given together",
    "serve --port http, --port must be a number",
    "serve --config none.yaml, cannot read"
  })
  void misuseIsNamed(String line, String message) throws IOException {
    shell.write("other/SKILL.md", NOTES);
    Shell.Result result = shell.run(line.split(" "));
    assertThat(result.err()).contains(message);
    assertThat(result.code()).isEqualTo(3);
  }
}
