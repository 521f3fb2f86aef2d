package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Logins;
import dev.skillmoat.registry.RegistryClient;
import org.apache.commons.cli.Options;

final class LogoutCommand implements Command {
  @Override
  public String name() {
    return "logout";
  }

  @Override
  public String summary() {
    return "delete a saved read token";
  }

  @Override
  public String operands() {
    return "URL";
  }

  @Override
  public String details() {
    return """
    The token itself stays valid until the registry's operator revokes it.

      skillmoat logout https://skills.example.com
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(new Options());
  }

  @Override
  public int run(Invocation call) {
    String origin = RegistryClient.originOf(RegistryOptions.urlOfOperand(call));
    boolean removed = Logins.of(call.terminal().dirs()).remove(origin);
    Reply.print(
        call,
        (removed ? "logged out of " : "not logged in to ") + origin,
        Json.object("registry", origin, "changed", removed));
    return 0;
  }
}
