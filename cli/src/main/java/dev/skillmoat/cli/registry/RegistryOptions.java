package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.RegistryClient;
import java.util.List;
import org.apache.commons.cli.Options;

/** The options that say which registry to ask, and how. */
final class RegistryOptions {
  private RegistryOptions() {}

  static Options addTo(Options options) {
    return options
        .addOption(
            option("registry", "URL", "the registry (default: $" + RegistryClient.VARIABLE + ")"))
        .addOption(option("ca-file", "FILE", "also trust these PEM authorities"))
        .addOption(flag("json", "print the result as JSON"));
  }

  static RegistryClient client(Invocation call) {
    return RegistryClient.typed(url(call, List.of()), call.http(), call.terminal().environment());
  }

  /** For a command whose only operand may be the URL. */
  static RegistryClient clientOfOperand(Invocation call) {
    return RegistryClient.typed(urlOfOperand(call), call.http(), call.terminal().environment());
  }

  static String urlOfOperand(Invocation call) {
    return url(call, call.operands(0, 1));
  }

  private static String url(Invocation call, List<String> operand) {
    if (!operand.isEmpty() && call.has("registry")) {
      throw call.misuse("give the registry's URL once");
    }
    String usual = call.terminal().environment().getOrDefault(RegistryClient.VARIABLE, "");
    String url = operand.isEmpty() ? call.value("registry").orElse(usual) : operand.getFirst();
    if (url.isBlank()) {
      throw new SkillmoatException(
          call.command().name() + " needs a registry",
          "give --registry URL, or set " + RegistryClient.VARIABLE);
    }
    return url;
  }
}
