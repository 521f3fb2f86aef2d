package dev.skillmoat.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.function.LongConsumer;

/** Requests to one registry, with its token, and its refusals as exceptions. */
final class Connection {
  private static final Duration TRANSFER = Duration.ofMinutes(10);

  private final Http http;
  private final Request root;
  private final boolean hasToken;
  private final String origin;

  Connection(Http http, Request root, String token) {
    this.http = http;
    this.hasToken = !token.isEmpty();
    this.root = hasToken ? root.bearer(token) : root;
    this.origin = originOf(root);
  }

  /** Scheme, host and port, in their one spelling. */
  static String originOf(Request request) {
    String url = request.link("/").toString();
    return url.substring(0, url.length() - 1);
  }

  String origin() {
    return origin;
  }

  /** Gets JSON, given the query's names and values in turn. */
  Node get(String path, Object... query) {
    return json(send(to(path, query)));
  }

  byte[] download(String path) {
    return send(to(path).maxBytes(2 * Api.MAX_ARCHIVE_BYTES).timeout(TRANSFER)).body();
  }

  Node post(String path, byte[] body, LongConsumer progress, Object... query) {
    return json(
        send(to(path, query).post("application/octet-stream", body, progress).timeout(TRANSFER)));
  }

  private Request to(String path, Object... query) {
    var url = new StringBuilder(path);
    for (int i = 0; i < query.length; i += 2) {
      url.append(i == 0 ? '?' : '&').append(query[i]).append('=');
      url.append(URLEncoder.encode(query[i + 1].toString(), UTF_8));
    }
    return root.link(url.toString());
  }

  private Response send(Request request) {
    Response response = http.send(request);
    if (response.isOk()) {
      return response;
    }
    Node body = json(response);
    if (response.status() == 401 && !response.header("WWW-Authenticate").isEmpty()) {
      throw new Refusal(
          401,
          origin + (hasToken ? " does not accept this token" : " is a private registry"),
          "get a token from its operator, and run 'skillmoat login " + origin + "'",
          body);
    }
    if (response.header(Api.HEADER).isEmpty() && response.status() == 404) {
      throw notARegistry(response);
    }
    String detail = body.get("detail").text();
    throw new Refusal(
        response.status(),
        detail.isEmpty() ? origin + " answers with HTTP status " + response.status() : detail,
        body.get("hint").text(),
        body);
  }

  private Node json(Response response) {
    if (!response.header("Content-Type").startsWith("application/json")) {
      throw notARegistry(response);
    }
    return response.json();
  }

  private SkillmoatException notARegistry(Response response) {
    return new SkillmoatException(
        origin + " does not answer as a Skillmoat registry (HTTP status " + response.status() + ")",
        "check the URL, and that 'skillmoat serve' runs there");
  }
}
