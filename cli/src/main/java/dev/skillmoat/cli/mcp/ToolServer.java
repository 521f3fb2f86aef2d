package dev.skillmoat.cli.mcp;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Describes the tools to the SDK. Each takes one string and gives text. */
final class ToolServer {
  private enum Argument {
    PATH("path", "The skill's folder, which holds its SKILL.md. Prefer an absolute path."),
    QUERY("query", "Words that the skill's name or description must all hold.");

    private final String key;
    private final String description;

    Argument(String key, String description) {
      this.key = key;
      this.description = description;
    }
  }

  private final Terminal terminal;

  private ToolServer(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Answers until the client closes standard input. */
  static void serve(Terminal terminal, FolderChecks checks, RegistrySearch registry) {
    var connection = Connection.of(terminal);
    McpSyncServer server =
        McpServer.sync(connection)
            .serverInfo(
                "skillmoat",
                Objects.requireNonNullElse(
                    Main.class.getPackage().getImplementationVersion(), "unpackaged"))
            .instructions(
                "Call verify before you read or run a skill, and load only what it allows.")
            .capabilities(ServerCapabilities.builder().tools(false).build())
            // One call at a time, so that memory is that of one skill.
            .immediateExecution(true)
            .tools(new ToolServer(terminal).tools(checks, registry))
            .build();
    try {
      connection.awaitEnd();
    } finally {
      server.close();
    }
  }

  private List<SyncToolSpecification> tools(FolderChecks checks, RegistrySearch registry) {
    return List.of(
        tool(
            "search",
            "Find skills in the user's registry, best first.",
            Argument.QUERY,
            registry::search),
        tool(
            "verify",
            "Say whether you may load a skill. Call it before you read or run any of its files.",
            Argument.PATH,
            checks::verify),
        tool(
            "scan",
            "Look for dangerous content in a skill: SAFE, REVIEW or BLOCKED, and the rules behind that.",
            Argument.PATH,
            checks::scan),
        tool(
            "audit",
            "Score a skill from 0 to 100, and give its flaws and its cost in tokens.",
            Argument.PATH,
            checks::audit));
  }

  private SyncToolSpecification tool(
      String name, String description, Argument argument, UnaryOperator<String> answer) {
    Map<String, Object> schema =
        Map.of(
            "type",
            "object",
            "properties",
            Map.of(argument.key, Map.of("type", "string", "description", argument.description)),
            "required",
            List.of(argument.key),
            "additionalProperties",
            false);
    var hints =
        ToolAnnotations.builder()
            .readOnlyHint(true)
            .openWorldHint(argument == Argument.QUERY)
            .build();
    return new SyncToolSpecification(
        Tool.builder(name, schema).description(description).annotations(hints).build(),
        (_, request) -> call(answer, String.valueOf(request.arguments().get(argument.key))));
  }

  private CallToolResult call(UnaryOperator<String> answer, String argument) {
    var result = CallToolResult.builder();
    try {
      return result.addTextContent(answer.apply(argument)).isError(false).build();
    } catch (SkillmoatException e) {
      // Not its hint, which is for the user and may name a command that approves.
      result.addTextContent("error: " + Text.printable(e.getMessage()));
    } catch (RuntimeException | Error e) {
      terminal.error(new SkillmoatException("internal failure: " + e));
      result.addTextContent("error: the call failed, which is no pass. Ask the user what to do.");
    }
    return result.isError(true).build();
  }
}
