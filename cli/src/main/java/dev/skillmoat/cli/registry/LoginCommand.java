package dev.skillmoat.cli.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.registry.Logins;
import dev.skillmoat.registry.RegistryClient;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.cli.Options;

final class LoginCommand implements Command {
  private static final int MAX_TOKEN_BYTES = 4096;

  @Override
  public String name() {
    return "login";
  }

  @Override
  public String summary() {
    return "save a read token for a private registry";
  }

  @Override
  public String operands() {
    return "URL";
  }

  @Override
  public String details() {
    return """
    It takes the token from SKILLMOAT_TOKEN, or else asks for it or reads standard input, and
    tries it before saving it. In CI, SKILLMOAT_TOKEN alone is enough, with no login.

      skillmoat login https://skills.example.com
      skillmoat login https://skills.example.com < token.txt
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(new Options());
  }

  @Override
  public int run(Invocation call) throws IOException {
    Terminal terminal = call.terminal();
    String origin = RegistryOptions.clientOfOperand(call).url();
    String token = terminal.environment().getOrDefault(Logins.VARIABLE, "").strip();
    token = token.isEmpty() ? ask(terminal, origin).strip() : token;
    if (token.isEmpty()) {
      throw new SkillmoatException(
          "no token was given", "the operator makes one with 'skillmoat admin token create NAME'");
    }
    Map<String, String> environment = new HashMap<>(terminal.environment());
    environment.put(Logins.VARIABLE, token);
    RegistryClient.typed(origin, call.http(), environment).checkpoint();
    Logins.of(terminal.dirs()).save(origin, token);
    Reply.print(call, "logged in to " + origin, Json.object("registry", origin, "logged_in", true));
    return 0;
  }

  private static String ask(Terminal terminal, String origin) throws IOException {
    if (!terminal.interactive().get()) {
      return Text.decode(terminal.in().readNBytes(MAX_TOKEN_BYTES));
    }
    terminal.err().print("token for " + origin + ": ");
    Optional<Console> console = Optional.ofNullable(System.console()).filter(Console::isTerminal);
    if (console.isPresent()) {
      return Optional.ofNullable(console.get().readPassword()).map(String::new).orElse("");
    }
    return Objects.toString(
        new BufferedReader(new InputStreamReader(terminal.in(), UTF_8)).readLine(), "");
  }
}
