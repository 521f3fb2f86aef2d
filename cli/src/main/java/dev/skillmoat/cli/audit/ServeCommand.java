package dev.skillmoat.cli.audit;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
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
    Settings settings = ServerOptions.read(call, List.of(Setting.values()));
    try (Server server = Server.start(settings, terminal.err())) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      terminal.out().println("listening on " + server.url());
      terminal.out().flush();
      if (!server.services().hasUsableUrl()) {
        terminal.err().println("hint: give --public-url, or the server's links will lead nowhere");
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    ServeRehearsal.run(scratch);
  }
}
