package dev.skillmoat.cli.mcp;

import static dev.skillmoat.base.Json.object;

import dev.skillmoat.cli.Main;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The SDK's server of the stateless protocol, made to serve clients that open with a handshake too.
 * The SDK has a server for each kind, and neither answers the other's clients.
 */
final class ToolServer {
  private static final String STATELESS = "2026-07-28";
  private static final List<String> WITH_HANDSHAKE =
      List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");
  private static final String INSTRUCTIONS =
      "Call verify before you read or run a skill, and load only what it allows.";

  private final Implementation identity =
      Implementation.builder("skillmoat", Main.version()).build();
  private final McpServer server;

  ToolServer(Tools tools) {
    server =
        McpServer.builder()
            .serverInfo(identity)
            .instructions(INSTRUCTIONS)
            .feature(ToolsFeature.ofSync(tools))
            .build();
  }

  JSONRPCResponse answer(JSONRPCRequest request) {
    Map<Object, Object> params = members(request.params());
    return switch (request.method()) {
      case "initialize" -> JSONRPCResponse.result(request.id(), greeting(params));
      case "ping" -> JSONRPCResponse.result(request.id(), Map.of());
      default -> statelessly(request, params);
    };
  }

  private Object greeting(Map<Object, Object> params) {
    String asked = String.valueOf(params.get("protocolVersion"));
    return object(
        "protocolVersion",
        WITH_HANDSHAKE.contains(asked) ? asked : WITH_HANDSHAKE.getLast(),
        "capabilities",
        Map.of("tools", Map.of()),
        "serverInfo",
        identity,
        "instructions",
        INSTRUCTIONS);
  }

  private JSONRPCResponse statelessly(JSONRPCRequest request, Map<Object, Object> params) {
    Map<Object, Object> meta = members(params.get("_meta"));
    meta.putIfAbsent(MetaKeys.PROTOCOL_VERSION, STATELESS);
    meta.putIfAbsent(MetaKeys.CLIENT_CAPABILITIES, Map.of());
    params.put("_meta", meta);
    var whole = new JSONRPCRequest(request.method(), request.id(), params);
    McpTransportResponse reply = server.handleBlocking(McpTransportContext.EMPTY, whole).block();
    if (reply instanceof McpTransportResponse.Result result) {
      return result.response();
    } else if (reply instanceof McpTransportResponse.Error error) {
      return error.response();
    }
    throw new IllegalStateException("no tool streams its answer");
  }

  private static Map<Object, Object> members(@Nullable Object json) {
    return json instanceof Map<?, ?> map ? new HashMap<>(map) : new HashMap<>();
  }
}
