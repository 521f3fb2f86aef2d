package dev.skillmoat.cli.mcp;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Terminal;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.McpSchema.ToolAnnotations;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Describes the tools to the SDK. Each takes one string and gives text. */
final class Tools implements McpSyncToolRepository {
  private enum Argument {
    SKILL("path", "The skill's folder or archive. Prefer an absolute path."),
    SKILLS("path", "A folder or archive: a skill, a plugin or many. Prefer an absolute path."),
    QUERY("query", "Words that the skill's name or description must all hold.");

    private final String key;
    private final String description;

    Argument(String key, String description) {
      this.key = key;
      this.description = description;
    }
  }

  private final Terminal terminal;
  private final Map<String, McpSyncTool> byName = new LinkedHashMap<>();

  Tools(Terminal terminal, RegistrySearch registry) {
    this.terminal = terminal;
    var checks = new Checks(terminal);
    add(
        "search",
        "Find skills in the user's registry, best first.",
        Argument.QUERY,
        registry::search);
    add(
        "verify",
        "Say whether you may load a skill. Call it before you read or run any of its files.",
        Argument.SKILL,
        checks::verify);
    add(
        "scan",
        "Look for dangerous content in skills: SAFE, REVIEW or BLOCKED, and the rules behind that.",
        Argument.SKILLS,
        checks::scan);
    add(
        "audit",
        "Score a skill from 0 to 100, and give its flaws and its cost in tokens.",
        Argument.SKILL,
        checks::audit);
  }

  @Override
  public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
    return ToolsPage.of(byName.values().stream().map(McpSyncTool::definition).toList());
  }

  @Override
  public @Nullable McpSyncTool find(McpRequestContext context, String name) {
    return byName.get(name);
  }

  private void add(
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
    byName.put(
        name,
        McpSyncTool.of(
            Tool.builder(name, schema).description(description).annotations(hints).build(),
            (_, request) ->
                McpSyncResponse.result(
                    call(answer, String.valueOf(request.arguments().get(argument.key))))));
  }

  private CallToolResult call(UnaryOperator<String> answer, String argument) {
    try {
      return result(answer.apply(argument), false);
    } catch (SkillmoatException e) {
      // Not its hint, which is for the user and may name a command that approves.
      return result("error: " + Text.printable(e.getMessage()), true);
    } catch (RuntimeException | Error e) {
      terminal.error(new SkillmoatException("internal failure: " + e));
      return result("error: the call failed, which is no pass. Ask the user what to do.", true);
    }
  }

  private static CallToolResult result(String text, boolean isError) {
    return CallToolResult.builder()
        .addContent(TextContent.builder(text).build())
        .isError(isError)
        .build();
  }
}
