package dev.skillmoat.cli.install;

import static dev.skillmoat.cli.Invocation.flag;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.scan.PolicyOptions;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.install.Installer;
import dev.skillmoat.install.disk.Scope;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/**
 * The options that all of these commands have: where to work, by whose trust, and how to answer.
 */
final class ScopeOptions {
  private ScopeOptions() {}

  static Options addTo(Options options) {
    return options
        .addOption(
            Option.builder("g").longOpt("global").desc("your own skills, not the project's").get())
        .addOption(flag("json", "print the result as JSON"))
        .addOption(StoreOption.definition());
  }

  static Installer installer(Invocation call) {
    return installer(call, call.has("global"));
  }

  static Installer installer(Invocation call, boolean global) {
    Terminal terminal = call.terminal();
    var session = new Session(terminal.dirs(), terminal.environment(), terminal.workingFolder());
    Scope scope = global ? Scope.global(session) : Scope.project(session);
    return new Installer(scope, terminal.dirs(), StoreOption.of(call), PolicyOptions.read(call));
  }
}
