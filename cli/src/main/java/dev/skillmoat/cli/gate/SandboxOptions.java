package dev.skillmoat.cli.gate;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.sandbox.Grants;
import dev.skillmoat.sandbox.ResourceLimits;
import dev.skillmoat.sandbox.proxy.HostPattern;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** The options by which the user widens or narrows a sandbox. */
final class SandboxOptions {
  private final Grants grants;
  private final Optional<Long> memory;
  private final Optional<Long> millis;
  private final Optional<Long> processes;
  private final Optional<Long> disk;
  private final Optional<Long> output;

  static Options addTo(Options options) {
    return options
        .addOption(option("read", "PATH", "let it read this file or folder; repeatable"))
        .addOption(option("write", "PATH", "let it write to this file or folder; repeatable"))
        .addOption(option("env", "NAME", "pass in this variable, or set NAME=VALUE; repeatable"))
        .addOption(option("allow-host", "HOST", "let it reach only these hosts; repeatable"))
        .addOption(flag("no-network", "let it reach no host"))
        .addOption(option("memory", "SIZE", "memory for all its processes, such as 512M or 2G"))
        .addOption(option("timeout", "TIME", "how long it may run, such as 90s or 5m"))
        .addOption(option("processes", "COUNT", "how many processes and threads it may have"))
        .addOption(option("disk", "SIZE", "the size of its scratch folder"))
        .addOption(option("max-output", "SIZE", "how much it may print"));
  }

  SandboxOptions(Invocation call) {
    if (call.has("no-network") && call.has("allow-host")) {
      throw call.misuse("--no-network and --allow-host contradict each other");
    }
    List<HostPattern> hosts = new ArrayList<>();
    for (String value : call.values("allow-host")) {
      for (String host : value.split(",", -1)) {
        hosts.add(HostPattern.parse(host.strip()));
      }
    }
    grants =
        new Grants(
            paths(call, "read"),
            paths(call, "write"),
            call.values("env"),
            hosts,
            call.has("no-network"));
    memory = Quantity.SIZE.of(call, "memory");
    millis = Quantity.TIME.of(call, "timeout");
    processes = Quantity.COUNT.of(call, "processes");
    disk = Quantity.SIZE.of(call, "disk");
    output = Quantity.SIZE.of(call, "max-output");
  }

  Grants grants() {
    return grants;
  }

  ResourceLimits limits(ResourceLimits standard) {
    return new ResourceLimits(
        memory.orElse(standard.memory()),
        millis.map(Duration::ofMillis).orElse(standard.time()),
        processes.map(Long::intValue).orElse(standard.processes()),
        disk.orElse(standard.disk()),
        output.orElse(standard.output()));
  }

  // An empty value, as from an unset variable, would otherwise grant the working folder.
  private static List<Path> paths(Invocation call, String option) {
    if (call.values(option).contains("")) {
      throw call.misuse("--" + option + " needs PATH");
    }
    return call.values(option).stream().map(call.terminal()::path).toList();
  }
}
