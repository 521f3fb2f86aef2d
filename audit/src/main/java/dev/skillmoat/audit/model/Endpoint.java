package dev.skillmoat.audit.model;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.scan.judge.Evidence;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** One model at one URL. Safe to share between threads. */
public final class Endpoint {
  private static final Set<Integer> TRANSIENT = Set.of(408, 429, 500, 502, 503, 504, 529);
  private static final int TRIES = 3;
  private static final int LONGEST_WAIT_SECONDS = 60;
  private static final int FAILURES_IN_A_ROW = 3;
  private static final int REPLY_BYTES = 1 << 20;
  private static final int LONGEST_QUOTE = 200;

  private final Http http;
  private final Protocol protocol;
  private final Request request;
  private final String model;
  private final String key;
  private final AtomicInteger failures = new AtomicInteger();

  /** The key may be empty, as for a local model. The time-out is for each request. */
  public Endpoint(
      Http http, Protocol protocol, String url, String model, String key, Duration timeout) {
    this.http = http;
    this.protocol = protocol;
    this.model = model;
    this.key = key.strip();
    this.request =
        protocol.request(url, this.key).withoutRedirects().timeout(timeout).maxBytes(REPLY_BYTES);
  }

  /** The model's whole answer, or a failure that says why there is none. */
  String ask(String instructions, String data) {
    if (failures.get() >= FAILURES_IN_A_ROW) {
      throw new SkillmoatException(
          "not sent, since " + FAILURES_IN_A_ROW + " requests in a row had failed");
    }
    Response response;
    try {
      response = send(Json.compact(protocol.body(model, instructions, data)));
    } catch (FetchException e) {
      failures.incrementAndGet();
      throw e;
    }
    if (!response.isOk()) {
      failures.incrementAndGet();
      throw new SkillmoatException(
          request + " answered " + response.status() + ": " + complaint(response));
    }
    failures.set(0);
    return protocol.text(parse(response.text()));
  }

  /** The endpoint's words as one short line, without the key or any other secret. */
  String quote(String words) {
    String keyless = key.isEmpty() ? words : words.replace(key, "****");
    return Evidence.line(Text.printable(Evidence.line(keyless, LONGEST_QUOTE)), LONGEST_QUOTE);
  }

  // The parser's own message is dropped, since it quotes the text.
  static Node parse(String text) {
    try {
      return Json.parse(text, "reply");
    } catch (SkillmoatException _) {
      throw new SkillmoatException("the reply is not the JSON that was asked for");
    }
  }

  private Response send(byte[] body) {
    for (int attempt = 1; ; attempt++) {
      Response response = http.send(request.post("application/json", body));
      String asked = response.header("Retry-After");
      int wait = asked.matches("[0-9]{1,9}") ? Integer.parseInt(asked) : 1 << attempt;
      if (!TRANSIENT.contains(response.status())
          || attempt == TRIES
          || wait > LONGEST_WAIT_SECONDS) {
        return response;
      }
      try {
        Thread.sleep(Duration.ofSeconds(wait));
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        return response;
      }
    }
  }

  private String complaint(Response response) {
    return switch (response.status()) {
      // Such an answer often quotes a part of the key.
      case 401, 403 -> key.isEmpty() ? "it wants a key" : "it refused the key";
      case 429 -> "rate limit or quota reached";
      case 301, 302, 303, 307, 308 -> "a redirect, which is never followed";
      default -> explanation(response);
    };
  }

  private String explanation(Response response) {
    try {
      Node error = parse(response.text()).get("error");
      String said = quote(error.isMap() ? error.get("message").text() : error.text());
      return said.isEmpty() ? "no reason given" : said;
    } catch (SkillmoatException _) {
      return "no reason given";
    }
  }
}
