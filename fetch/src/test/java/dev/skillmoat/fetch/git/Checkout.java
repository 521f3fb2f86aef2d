package dev.skillmoat.fetch.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.net.httpserver.HttpExchange;
import dev.skillmoat.base.Needs;
import dev.skillmoat.fetch.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A repository made by the real git, which a site can serve. */
public record Checkout(Path folder) {
  public static Checkout at(Path folder) throws IOException {
    var checkout = new Checkout(Files.createDirectories(folder));
    checkout.git("init", "-q", "-b", "main");
    return checkout;
  }

  /** Commits these paths and texts, given in turn, and gives the commit's id. */
  public String commit(String... pathsAndTexts) throws IOException {
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      Path file = folder.resolve(pathsAndTexts[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, pathsAndTexts[i + 1]);
      git("add", "--", pathsAndTexts[i]);
    }
    git("commit", "-q", "-m", "change");
    return git("rev-parse", "HEAD");
  }

  public String git(String... arguments) throws IOException {
    return new String(run(Map.of(), "", arguments), UTF_8).strip();
  }

  /** Serves git's HTTP protocol under a path, to those whose Authorization header is this. */
  public String serve(Site site, String path, String authorization) {
    for (String end : List.of("/info/refs", "/git-upload-pack")) {
      site.handle(
          path + end,
          exchange -> {
            if (authorization.isEmpty()
                || authorization.equals(header(exchange, "Authorization"))) {
              answer(exchange, site.visits.getLast().body());
            } else {
              exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"git\"");
              exchange.sendResponseHeaders(401, -1);
            }
          });
    }
    return site.url(path);
  }

  private void answer(HttpExchange exchange, String body) throws IOException {
    boolean first = exchange.getRequestMethod().equals("GET");
    String type = "application/x-git-upload-pack-" + (first ? "advertisement" : "result");
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(200, 0);
    var protocol = Map.of("GIT_PROTOCOL", header(exchange, "Git-Protocol"));
    String mode = first ? "--advertise-refs" : "--no-strict";
    exchange
        .getResponseBody()
        .write(run(protocol, body, "upload-pack", "--stateless-rpc", mode, "."));
  }

  private byte[] run(Map<String, String> variables, String input, String... arguments)
      throws IOException {
    List<String> words = new ArrayList<>(List.of(Needs.program("git").toString()));
    words.addAll(List.of("-c", "user.name=Test", "-c", "user.email=test@example.com"));
    words.addAll(List.of(arguments));
    var command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    command.environment().putAll(variables);
    Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (var in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    byte[] output = process.getInputStream().readAllBytes();
    assertEquals(0, process.onExit().join().exitValue(), words.toString());
    return output;
  }

  private static String header(HttpExchange exchange, String name) {
    return Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst(name), "");
  }
}
