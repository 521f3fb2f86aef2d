package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.RegistryClient;
import org.apache.commons.cli.Options;

final class LogForgetCommand implements Command {
  @Override
  public String name() {
    return "log forget";
  }

  @Override
  public String summary() {
    return "forget a registry's key and checkpoint, after its operator restored it";
  }

  @Override
  public String operands() {
    return "[URL]";
  }

  @Override
  public String details() {
    return """
    A restore from a backup looks just like an attack that hides a revocation. Ask the operator
    first; then run 'skillmoat log verify', and compare its key and root with theirs.
    Revocations that are in your trust store stay there.

      skillmoat log forget https://skills.example.com
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(new Options());
  }

  @Override
  public int run(Invocation call) {
    RegistryClient registry = RegistryOptions.clientOfOperand(call);
    boolean forgot = registry.forget();
    String line =
        (forgot ? "forgot the key and checkpoint of " : "nothing is remembered of ")
            + registry.url();
    Reply.print(call, line, Json.object("registry", registry.url(), "changed", forgot));
    return 0;
  }
}
