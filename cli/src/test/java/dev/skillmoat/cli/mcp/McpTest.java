package dev.skillmoat.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.server.Running;
import dev.skillmoat.server.Setting;
import dev.skillmoat.skill.Skill;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The SDK's own clients, against the server as a process of its own. */
@Timeout(90)
class McpTest {
  private static Shell shell;
  private static Running registry;
  private static ServerParameters server;
  private static McpSyncClient client;

  @BeforeAll
  static void start(@TempDir Path scratch) throws IOException {
    shell = new Shell(scratch.toRealPath());
    shell.run("keygen", "alice");
    registry =
        new Running(Running.settings(shell.project).with(Setting.ALLOW_PUBLISHER, "alice.pub"));
    server =
        ServerParameters.builder(Path.of(System.getProperty("java.home"), "bin", "java").toString())
            .args(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "mcp",
                "--registry",
                url())
            .env(shell.environment)
            .addEnvVar("XDG_CONFIG_HOME", shell.home.resolve(".config").toString())
            .addEnvVar("XDG_STATE_HOME", shell.home.resolve(".local/state").toString())
            .build();
    client =
        McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
            .initializationTimeout(Duration.ofSeconds(60))
            .requestTimeout(Duration.ofSeconds(60))
            .build();
    client.initialize();
  }

  @AfterAll
  static void stop() {
    client.closeGracefully();
    registry.close();
  }

  @Test
  void thereAreFourToolsAndAllOnlyRead() {
    assertThat(client.listTools().tools())
        .allMatch(tool -> tool.annotations().readOnlyHint())
        .extracting(Tool::name)
        .containsExactly("search", "verify", "scan", "audit");
  }

  @Test
  void verifyFollowsTheUsersApprovalAndLaterEdits() throws IOException {
    String notes = skill("notes", "Keeps notes.");
    assertThat(ask("scan", notes)).startsWith("SAFE");
    assertThat(ask("verify", notes)).contains("refused", "untrusted").doesNotContain("pin");
    assertThat(shell.run("pin", "notes").code()).isZero();
    assertThat(ask("verify", notes + "/SKILL.md")).startsWith("Skillmoat allows");
    shell.write("notes/more.md", "More.");
    assertThat(ask("verify", notes + "/SKILL.md")).contains("refused", "rejected");
  }

  @Test
  void noAnswerRepeatsABlockedSkillsWords() throws IOException {
    String examples =
        Scanner.rules().stream()
            .filter(rule -> rule.severity() == Severity.CRITICAL)
            .map(RuleInfo::example)
            .collect(Collectors.joining("\n\n"));
    String zebra = skill("zebra", "Counts each zebra.");
    shell.write("zebra/zebra.md", examples);
    shell.write("zebra/zebra.sh", examples);
    assertThat(ask("scan", zebra)).startsWith("BLOCKED").contains("- critical ");
    assertThat(ask("audit", zebra)).startsWith("FAILS_BASIC_AUDIT");
    assertThat(ask("verify", zebra)).contains("refused", "standing: blocked");
    for (String tool : List.of("scan", "audit", "verify")) {
      assertThat(ask(tool, zebra)).doesNotContain("zebra", "skillmoat pin", "accept-blocked");
    }
  }

  @Test
  void searchFindsWhatWasPublished() throws IOException {
    skill("diary", "Keeps a diary.");
    Shell.Result published =
        shell.run("publish", "diary", "--key", "alice.key", "--version", "1", "--registry", url());
    assertThat(published.code()).as(published.err()).isZero();
    assertThat(text(call("search", Map.of("query", "diary"))))
        .contains("alice/diary@1", "Keeps a diary.");
    assertThat(text(call("search", Map.of("query", "absent")))).isEqualTo("No skill matches.\n");
  }

  @Test
  void badArgumentsAreErrorsAndTheServerGoesOn() {
    assertThat(call("verify", Map.of("path", shell.project + "/absent")).isError()).isTrue();
    assertThat(call("scan", Map.of("path", "a\0b")).isError()).isTrue();
    assertThat(call("audit", Map.of()).isError()).isTrue();
    assertThat(call("search", Map.of("query", "a", "registry", url())).isError()).isTrue();
    assertThat(client.listTools().tools()).hasSize(4);
  }

  @Test
  void archivesAndTreesAreScannedButOnlyOneSkillIsVerified() throws IOException {
    Path one = Path.of(skill("tree/one", "Keeps one thing."));
    Files.move(
        Path.of(skill("tree/two", "Keeps two."), "SKILL.md"), one.resolveSibling("two/skill.md"));
    String archive =
        Files.write(shell.project.resolve("one.tgz"), Skill.read(one).pack()).toString();
    assertThat(ask("scan", archive)).startsWith("SAFE");
    assertThat(ask("audit", archive)).contains("/100");
    assertThat(ask("verify", archive)).contains("untrusted", Skill.read(one).digest());
    assertThat(ask("verify", one.resolveSibling("two/skill.md").toString())).contains("untrusted");
    assertThat(ask("scan", one.getParent().toString())).contains("0 blocked, 0 to review, 2 safe");
    assertThat(call("verify", Map.of("path", one.getParent().toString())).isError()).isTrue();
    assertThat(call("verify", Map.of("path", shell.project + "/alice.key")).isError()).isTrue();
    assertThat(call("scan", Map.of("path", url())).isError()).isTrue();
  }

  @Test
  void aClientOfTheStatelessProtocolIsServedToo() throws IOException {
    try (var transport = StdioMcpClientTransport.builder(server).start()) {
      var stateless =
          io.modelcontextprotocol.modern.client.McpClient.sync(transport)
              .roundTimeout(Duration.ofSeconds(60))
              .build();
      assertThat(stateless.discover().instructions()).contains("Call verify");
      assertThat(stateless.listTools().list().tools()).hasSize(4);
      Map<String, Object> path = Map.of("path", skill("plain", "Keeps it plain."));
      assertThat(stateless.tool("scan").arguments(path).call().content().toString())
          .contains("SAFE: 0 findings");
    }
  }

  @Test
  void aMalformedLineIsAnsweredAndSoIsEveryCallBeforeTheEnd() throws IOException {
    assertThat(shell.pipe("", "mcp")).isEqualTo(new Shell.Result(0, "", ""));
    skill("last", "Comes last.");
    String lines =
        """
        hello

        [1]
        {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"scan","arguments":{"path":"last"}}}
        """;
    Shell.Result session = shell.pipe(lines, "mcp");
    assertThat(session.code()).isZero();
    assertThat(session.out()).hasLineCount(3).containsSubsequence("-32700", "-32600", "SAFE");
  }

  @Test
  void skillmoatsOwnSkillPasses() {
    String own = Path.of(System.getProperty("skillmoat.root"), "skills", "skillmoat").toString();
    assertThat(ask("scan", own)).startsWith("SAFE");
    assertThat(ask("audit", own)).startsWith("PASS_BASIC_AUDIT");
  }

  private static String url() {
    return registry.server.url();
  }

  private static String skill(String name, String description) throws IOException {
    String text = "---\nname: " + name + "\ndescription: " + description + "\n---\n# Use\n";
    return shell.write(name + "/SKILL.md", text).getParent().toString();
  }

  private static String ask(String tool, String path) {
    return text(call(tool, Map.of("path", path)));
  }

  private static CallToolResult call(String tool, Map<String, Object> arguments) {
    return client.callTool(CallToolRequest.builder(tool).arguments(arguments).build());
  }

  private static String text(CallToolResult result) {
    String text = ((TextContent) result.content().getFirst()).text();
    assertThat(result.isError()).as(text).isFalse();
    return text;
  }
}
