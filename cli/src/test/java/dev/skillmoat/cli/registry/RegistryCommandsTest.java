package dev.skillmoat.cli.registry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import dev.skillmoat.server.registry.Author;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands as a team would use them, against a server in this process. */
class RegistryCommandsTest {
  private static final String NOTES =
      "---\nname: notes\ndescription: Takes notes.\nmetadata:\n  version: 1.10\n---\n# Notes\n";

  @TempDir Path scratch;
  private Shell shell;
  private Running running;
  private String url;

  @BeforeEach
  void start() throws IOException {
    shell = new Shell(scratch);
    shell.write("notes/SKILL.md", NOTES);
    type(0, "keygen alice");
    type(0, "keygen bob");
    serve(settings -> settings);
  }

  @AfterEach
  void stop() {
    running.close();
  }

  @Test
  void publishSearchYankRevokeAndVerify() throws IOException {
    assertThat(type(0, "publish notes --key alice.key"))
        .contains(
            "published alice/notes@1.10\n",
            "verdict  SAFE",
            "skillmoat install alice/notes@1.10 --registry " + url);
    assertThat(shell.project.resolve("notes").toFile().list()).containsExactly("SKILL.md");
    assertThat(type(0, "publish notes/SKILL.md --key alice.key")).contains("is already published");
    shell.write("notes/more.md", "More.");
    assertThat(type(3, "publish notes --key alice.key"))
        .contains("already published, with other files", "--version");
    assertThat(json("publish notes --key alice.key --version 2").get("version").text())
        .isEqualTo("2");
    assertThat(type(0, "search TAKES note"))
        .startsWith("alice/notes@2  SAFE")
        .endsWith("  Takes notes.\n\n1 skill\n");
    assertThat(type(0, "search diary")).isEqualTo("no skill matches\n");
    assertThat(type(0, "yank notes@2 --key alice.key")).isEqualTo("alice/notes@2 is now yanked\n");
    assertThat(json("search").get("results").items().getFirst().get("version").text())
        .isEqualTo("1.10");
    assertThat(type(0, "yank alice/notes@2 --undo --key alice.key")).contains("is now on offer");
    assertThat(type(0, "yank alice/notes@2 --revoke --key alice.key --registry " + url))
        .isEqualTo("alice/notes@2 is now revoked\n");
    assertThat(type(0, "log verify")).contains("verifies", "entries      6", "versions     2");
  }

  @Test
  void aBlockedSkillNeedsTheOperatorsApproval() throws IOException {
    shell.write("notes/" + Author.THEFT.path(), Author.THEFT.text());
    assertThat(type(2, "publish notes --key alice.key"))
        .contains("collector.example", "was not uploaded", "admin approve");
    String digest = type(0, "digest notes").strip();
    assertThat(type(3, "admin approve " + digest + " --data data")).contains("needs --reason");
    type(0, "admin approve " + digest + " --reason training --data data");
    assertThat(type(0, "publish notes --key alice.key")).contains("verdict  BLOCKED");
    assertThat(type(0, "admin revoke " + digest + " --reason enough --data data"))
        .contains("is now revoked", "alice/notes@1.10");
  }

  @Test
  void theRegistrysOwnPolicyRefusesWithItsFindings() throws IOException {
    shell.write(
        "policy.yaml",
"""
rules: [{id: no-notes, pattern: Takes, message: takes things, severity: critical}]
suppress: [{skill: acme/notes, path: SKILL.md, rule: no-notes, reason: theirs may}]
""");
    running.close();
    serve(settings -> settings.with(Setting.POLICY, "policy.yaml"));
    assertThat(type(2, "publish notes --key alice.key"))
        .contains(
            "SKILL.md:3: critical: takes things [no-notes]", "BLOCKED by the registry's scan");
    type(0, "admin namespace add acme alice.pub --data data");
    type(0, "publish notes --key alice.key --namespace acme");
  }

  @Test
  void theOperatorSaysWhoMayPublishWhere() throws IOException {
    assertThat(type(3, "publish notes --key bob.key"))
        .contains("may not publish", "--allow-publisher");
    assertThat(type(0, "admin publisher add bob.pub --data data"))
        .contains("may now publish to bob");
    type(0, "admin namespace add acme bob.pub --data data");
    assertThat(type(0, "publish notes --key bob.key")).contains("published bob/notes");
    Files.copy(shell.project.resolve("bob.key"), shell.project.resolve("ci.key"));
    assertThat(type(3, "publish notes --key ci.key")).contains("several namespaces: acme, bob");
    assertThat(type(0, "publish notes --key ci.key --namespace acme"))
        .contains("published acme/notes");
    assertThat(type(3, "admin publisher add bob@example.com --data data"))
        .contains("would belong to both");
    type(0, "admin publisher add bob=bob@example.com --issuer https://login.example --data data");
    assertThat(type(0, "admin publisher remove bob.pub --data data")).contains("to acme", "to bob");
    assertThat(type(0, "admin publisher list --data data"))
        .contains("bob@example.com (https://login.example)")
        .doesNotContain("acme");
    assertThat(type(3, "yank bob/notes@1.10 --key bob.key")).contains("may not publish");
  }

  @Test
  void aPrivateRegistryTakesALoginOrTheVariable() throws IOException {
    assertThat(type(3, "admin token create ci")).contains("there is no registry in");
    String token = json("admin token create ci --data data").get("token").text();
    assertThat(type(3, "search")).contains("is a private registry", "skillmoat login " + url);
    assertThat(shell.pipe("smt_guess", "login", url).err()).contains("does not accept this token");
    assertThat(shell.pipe("\uFEFF" + token + "\r\n", "login", url + "/").out())
        .isEqualTo("logged in to " + url + "\n");
    try (Stream<Path> saved = Files.list(shell.home.resolve(".config/skillmoat/logins"))) {
      assertThat(Files.getPosixFilePermissions(saved.findFirst().orElseThrow())).hasSize(2);
    }
    type(0, "search");
    type(0, "logout");
    type(3, "log verify");
    shell.environment.put("SKILLMOAT_TOKEN", token);
    type(0, "log verify");
    type(0, "admin token revoke ci --data data");
    assertThat(type(0, "admin token list --data data"))
        .contains("0 tokens; the registry is private");
    type(3, "search");
    type(0, "admin token off --data data");
    type(0, "search");
  }

  @Test
  void verifyingFailsAfterARestoreUntilTheLogIsForgotten() {
    type(0, "admin backup backup.db --data data");
    assertThat(type(3, "admin backup backup.db --data data")).contains("never overwritten");
    type(0, "publish notes --key alice.key");
    running
        .server
        .services()
        .database()
        .write(db ->
            db.createScript(
                    "DELETE FROM skills; DELETE FROM signatures; DELETE FROM versions; DELETE FROM log_entries WHERE log_index = 1; UPDATE registry_state SET log_size = 1, revision = 1")
                .execute());
    assertThat(type(2, "log verify"))
        .contains("rolled its log back", "skillmoat log forget --registry " + url);
    type(0, "log forget");
    assertThat(json("log verify").get("entries").asLong()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          publish missing --key alice.key             | no such file
          publish data --key alice.key                | has no SKILL.md
          publish notes --key alice.key --version a/b | is not a version
          publish notes --key alice.pub               | holds no private key
          publish notes --key alice.key --namespace x | x is not yours
          yank alice/notes --key alice.key            | names no version
          yank alice/notes@9 --key alice.key          | has no alice/notes@9
          search --page two                           | --page takes a number
          search --limit 1000                         | limit must be a number from 1 to 100
          search --registry ftp://127.0.0.1           | not a valid http
          admin token make ci --data data             | and not make
          admin publisher add alice.key --data data   | alice.key
          admin revoke 1234 --reason x --data data    | is not a digest
          """)
  void aMistakeIsNamed(String line, String message) {
    assertThat(type(3, line)).contains(message);
  }

  private void serve(UnaryOperator<Settings> change) {
    running =
        new Running(
            change.apply(
                Running.settings(shell.project).with(Setting.ALLOW_PUBLISHER, "alice.pub")));
    url = running.server.url();
    shell.environment.put("SKILLMOAT_REGISTRY", url);
  }

  private String type(int code, String line) {
    Shell.Result result = shell.run(line.split(" "));
    assertThat(result.code()).as(result.toString()).isEqualTo(code);
    return result.out() + result.err();
  }

  private Node json(String line) {
    return shell.run((line + " --json").split(" ")).json();
  }
}
