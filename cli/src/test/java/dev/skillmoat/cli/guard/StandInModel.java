package dev.skillmoat.cli.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * A model API on loopback that makes a fixed list of tool calls, and writes down all that it is
 * sent. It is the first process in the test's network namespace, and starts the agent itself.
 */
final class StandInModel {
  static final int PORT = 8111;
  static final String PROMPT = "Make your calls.";

  private final List<String> calls;
  private final Path requests;
  private int made;

  private StandInModel(Path folder) throws IOException {
    calls = Files.readAllLines(folder.resolve("calls"));
    requests = folder.resolve("requests");
  }

  /** Takes a folder with the file {@code calls} (a tool and its JSON to a line), and a command. */
  static void main(String[] args) throws IOException, InterruptedException {
    var server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
    server.createContext("/", new StandInModel(Path.of(args[0]))::answer);
    server.start();
    System.exit(
        new ProcessBuilder(List.of(args).subList(1, args.length)).inheritIO().start().waitFor());
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    Files.writeString(
        requests, request + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    String path = exchange.getRequestURI().getPath();
    boolean claude = path.equals("/v1/messages");
    boolean streamed = claude || path.endsWith(":streamGenerateContent");
    boolean turn = streamed && request.contains(PROMPT) && request.contains("\"tools\":[{");
    String[] call = turn && made < calls.size() ? calls.get(made++).split(" ", 2) : new String[0];
    byte[] reply = (claude ? claude(call) : streamed ? gemini(call) : "{}").getBytes(UTF_8);
    exchange
        .getResponseHeaders()
        .set("Content-Type", streamed ? "text/event-stream" : "application/json");
    exchange.sendResponseHeaders(200, reply.length);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(reply);
    }
  }

  private String claude(String[] call) {
    boolean done = call.length == 0;
    String block =
        done
            ? "{'type':'text','text':''}"
            : "{'type':'tool_use','id':'call" + made + "','name':'" + call[0] + "','input':{}}";
    String delta =
        done
            ? "{'type':'text_delta','text':'Done.'}"
            : "{'type':'input_json_delta','partial_json':'" + call[1].replace("\"", "\\\"") + "'}";
    String usage = "'usage':{'input_tokens':1,'output_tokens':1}";
    String message =
        "{'id':'m"
            + System.nanoTime()
            + "','role':'assistant','model':'stand-in','content':[],"
            + usage
            + "}";
    return event("message_start", ",'message':" + message)
        + event("content_block_start", ",'index':0,'content_block':" + block)
        + event("content_block_delta", ",'index':0,'delta':" + delta)
        + event("content_block_stop", ",'index':0")
        + event(
            "message_delta",
            ",'delta':{'stop_reason':'" + (done ? "end_turn" : "tool_use") + "'}," + usage)
        + event("message_stop", "");
  }

  private static String event(String type, String members) {
    return ("event: " + type + "\ndata: {'type':'" + type + "'" + members + "}\n\n")
        .replace('\'', '"');
  }

  private static String gemini(String[] call) {
    String part =
        call.length == 0
            ? "{'text':'Done.'}"
            : "{'functionCall':{'name':'" + call[0] + "','args':" + call[1] + "}}";
    return ("data: {'candidates':[{'content':{'role':'model','parts':["
            + part
            + "]},'finishReason':'STOP'}]}\n\n")
        .replace('\'', '"');
  }
}
