package dev.skillmoat.audit.model;

import static dev.skillmoat.base.Json.object;
import static java.util.stream.Collectors.joining;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Request;
import java.net.URI;
import java.util.List;
import java.util.Set;

/** The two forms of request and reply that endpoints speak. */
public enum Protocol {
  OPENAI("/chat/completions"),
  ANTHROPIC("/messages");

  // A model that thinks by default spends these on that too.
  private static final int REPLY_TOKENS = 16_000;
  // Compatible servers have words of their own for OpenAI's "stop".
  private static final Set<String> FINISHED = Set.of("end_turn", "stop", "eos", "eos_token", "end");
  private static final Set<String> CUT_OFF =
      Set.of("max_tokens", "model_context_window_exceeded", "length");

  private final String route;

  Protocol(String route) {
    this.route = route;
  }

  /** A request to a bare host, to a base URL such as {@code /v1}, or to the route itself. */
  Request request(String url, String key) {
    Request base = Request.typed(url);
    URI typed = URI.create(base.toString());
    String path = typed.getRawPath().replaceFirst("/+$", "");
    String full = path.endsWith(route) ? path : (path.isEmpty() ? "/v1" : path) + route;
    int query = base.url().indexOf('?');
    Request request = base.link(query < 0 ? full : full + base.url().substring(query));
    if (this == OPENAI) {
      return key.isEmpty() ? request : request.bearer(key);
    }
    request = request.header("anthropic-version", "2023-06-01");
    return key.isEmpty() ? request : request.header("x-api-key", key);
  }

  // OpenAI-compatible servers disagree on the name of the reply's limit, and none requires it.
  Object body(String model, String instructions, String data) {
    Object user = object("role", "user", "content", data);
    Object system = object("role", "system", "content", instructions);
    return this == OPENAI
        ? object("model", model, "messages", List.of(system, user))
        : object(
            "model",
            model,
            "max_tokens",
            REPLY_TOKENS,
            "system",
            instructions,
            "messages",
            List.of(user));
  }

  /** What the model said, if it finished saying it. */
  String text(Node reply) {
    if (this == ANTHROPIC) {
      requireFinished(reply.get("stop_reason").text());
      return reply.get("content").items().stream()
          .filter(block -> block.get("type").text().equals("text"))
          .map(block -> block.get("text").text())
          .collect(joining());
    }
    List<Node> choices = reply.get("choices").items();
    if (choices.isEmpty()) {
      throw new SkillmoatException("the reply is not a chat completion");
    }
    requireFinished(choices.getFirst().get("finish_reason").text());
    return choices.getFirst().get("message").get("content").text();
  }

  private static void requireFinished(String reason) {
    if (!FINISHED.contains(reason)) {
      throw new SkillmoatException(
          CUT_OFF.contains(reason)
              ? "the reply was cut off at the model's limit"
              : "the model refused, or did not finish its reply");
    }
  }
}
