package dev.skillmoat.cli.audit;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** Runs the server until the process is told to stop. */
final class ServeCommand implements Command {
  @Override
  public String name() {
    return "serve";
  }

  @Override
  public String summary() {
    return "serve the audit API, the registry and its web pages";
  }

  @Override
  public String operands() {
    return "";
  }

  @Override
  public String details() {
    return """
    examples:
      skillmoat serve
      skillmoat serve --host 0.0.0.0 --port 443 --public-url https://skills.example.com \\
          --tls-cert chain.pem --tls-key key.pem

    Certificates are signed with SKILLMOAT_SIGNING_KEY, named SKILLMOAT_KEY_ID, or else with
    a key that is made at first start. Ctrl-C or SIGTERM lets running requests finish.
    """;
  }

  @Override
  public Options options() {
    var options = new Options();
    options.addOption(
        Invocation.option("config", "FILE", "read these options from a YAML file, by their names"));
    for (Setting setting : Setting.values()) {
      options.addOption(
          setting.kind() == Setting.Kind.FLAG
              ? Invocation.flag(setting.key(), setting.description())
              : Invocation.option(setting.key(), setting.valueName(), setting.description()));
    }
    return options;
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    Terminal terminal = call.terminal();
    try (Server server = Server.start(settings(call), terminal.err())) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      terminal.out().println("listening on " + server.url());
      terminal.out().flush();
      if (Stream.of("//0.0.0.0:", "//[::]:").anyMatch(server.services().url()::contains)) {
        terminal.err().println("hint: give --public-url, or the server's links will lead nowhere");
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  @Override
  public void rehearse(Terminal scratch) {
    Settings settings =
        new Settings(scratch.environment(), scratch.workingFolder())
            .with(Setting.PORT, "0")
            .with(Setting.FALLBACK_LISTING, "none");
    try (Server server = Server.start(settings, scratch.err())) {
      Request audit = Request.typed(server.url() + "/audit");
      Http http = Http.from(scratch.environment());
      String skill = http.send(audit.link("/skill.md")).text();
      http.send(audit.post("application/json", Json.compact(Map.of("skill_md", skill))));
    }
  }

  private static Settings settings(Invocation call) {
    var defaults = new Settings(call.terminal().environment(), call.terminal().workingFolder());
    Settings settings = call.path("config").map(defaults::withConfig).orElse(defaults);
    for (Setting setting : Setting.values()) {
      String key = setting.key();
      if (call.has(key)) {
        settings =
            setting.kind() == Setting.Kind.ONE
                ? settings.with(setting, call.value(key).orElseThrow())
                : settings.with(setting, call.values(key).toArray(new String[0]));
      }
    }
    return settings;
  }
}
