package dev.skillmoat.cli.scan;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.scan.policy.Policy;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** The options by which any command that scans gets its policy. */
public final class PolicyOptions {
  private PolicyOptions() {}

  public static Options addTo(Options options) {
    return options
        .addOption(config())
        .addOption(option("allow-domain", "HOST", "expect requests to this host; repeatable"))
        .addOption(flag("strict", "send every risky primitive, such as sudo or eval, to review"));
  }

  static Option config() {
    return option("config", "FILE", "a policy, in place of ~/.config/skillmoat/policy.yaml");
  }

  public static Policy read(Invocation call) {
    Terminal terminal = call.terminal();
    Optional<Path> file = call.path("config");
    Policy policy =
        file.isPresent()
            ? Policy.read(file.get(), terminal.workingFolder(), terminal.dirs())
            : Policy.ofUser(terminal.dirs(), terminal.workingFolder());
    for (String hosts : call.values("allow-domain")) {
      for (String host : hosts.split(",", -1)) {
        policy = policy.allowing(host);
      }
    }
    return call.has("strict") ? policy.madeStrict() : policy;
  }
}
