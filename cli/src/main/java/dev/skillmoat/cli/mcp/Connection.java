package dev.skillmoat.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.cli.Terminal;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpStdio;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Answers standard input a line at a time, so that memory is that of one scan. The SDK's own
 * transport runs calls side by side, and drops their answers when the input ends.
 */
final class Connection {
  private static final McpJsonMapper JSON = McpJsonDefaults.getMapper();

  private Connection() {}

  static void serve(Terminal terminal, RegistrySearch registry) throws IOException {
    var server = new ToolServer(new Tools(terminal, registry));
    var input = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    String line;
    while ((line = McpStdio.readLine(input, McpStdio.DEFAULT_INPUT_MAX_SIZE)) != null) {
      JSONRPCResponse response = line.isBlank() ? null : answer(line, server);
      if (response != null) {
        terminal.out().writeBytes(McpStdio.encodeLine(JSON, response));
        terminal.out().flush();
      }
    }
  }

  /** Null for a notification, since none is of use to a server that keeps no state. */
  private static @Nullable JSONRPCResponse answer(String line, ToolServer server) {
    try {
      return JsonRpc.deserializeMessage(JSON, line) instanceof JSONRPCRequest request
          ? server.answer(request)
          : null;
    } catch (IOException _) {
      return JSONRPCResponse.error(null, new JSONRPCError(ErrorCodes.PARSE_ERROR, "not JSON"));
    } catch (JsonRpc.InvalidMessageException e) {
      return JSONRPCResponse.error(
          e.id(), new JSONRPCError(ErrorCodes.INVALID_REQUEST, "not a JSON-RPC message"));
    }
  }
}
