package dev.skillmoat.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** An agent's usual calls, for the start-up cache. */
final class Rehearsal {
  private static final String SKILL =
      """
      ---
      name: notes
      description: Keeps notes. Use it when asked to remember something.
      ---
      # Notes

      Add each to `notes.md`.
      """;
  private static final String CALLS =
      """
      {'jsonrpc':'2.0','id':1,'method':'server/discover'}
      {'jsonrpc':'2.0','id':2,'method':'initialize','params':{'protocolVersion':'2025-11-25'}}
      {'jsonrpc':'2.0','method':'notifications/initialized'}
      {'jsonrpc':'2.0','id':3,'method':'tools/list'}
      {'jsonrpc':'2.0','id':4,'method':'tools/call','params':{'name':'verify','arguments':{'path':'notes'}}}
      {'jsonrpc':'2.0','id':5,'method':'tools/call','params':{'name':'scan','arguments':{'path':'notes'}}}
      {'jsonrpc':'2.0','id':6,'method':'tools/call','params':{'name':'audit','arguments':{'path':'notes'}}}
      """;

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Files.writeString(Files.createDirectories(scratch.path("notes")).resolve("SKILL.md"), SKILL);
    Main.run(
        List.of("mcp"),
        new Terminal(
            new ByteArrayInputStream(CALLS.replace('\'', '"').getBytes(UTF_8)),
            scratch.out(),
            scratch.err(),
            scratch.environment(),
            scratch.workingFolder(),
            scratch.isTerminal()));
  }
}
