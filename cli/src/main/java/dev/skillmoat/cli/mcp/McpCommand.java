package dev.skillmoat.cli.mcp;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.registry.RegistryClient;
import java.io.IOException;
import org.apache.commons.cli.Options;

/** {@code skillmoat mcp}. It names no class of the SDK, which other commands must not load. */
public final class McpCommand implements Command {
  @Override
  public String name() {
    return "mcp";
  }

  @Override
  public String summary() {
    return "give an agent scan, audit, verify and search as MCP tools";
  }

  @Override
  public String details() {
    return """
    An agent starts this, and speaks the Model Context Protocol on standard input and output.
    No tool can approve or install a skill.

    examples:
      claude mcp add skillmoat -- skillmoat mcp
      skillmoat mcp --registry https://skills.example.com
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(
            option(
                "registry", "URL", "where to search (default: $" + RegistryClient.VARIABLE + ")"))
        .addOption(option("ca-file", "FILE", "also trust these PEM authorities"));
  }

  @Override
  public int run(Invocation call) throws IOException {
    call.operands(0, 0);
    Connection.serve(call.terminal(), new RegistrySearch(call));
    return 0;
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.run(scratch);
  }
}
