package dev.skillmoat.cli.install;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.git.Git;
import dev.skillmoat.install.source.Fetched;
import dev.skillmoat.install.source.Notation;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.install.source.Sources;
import dev.skillmoat.skill.Discovery;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** The options by which any command reads a remote source. */
public final class SourceOptions {
  private SourceOptions() {}

  public static Options addTo(Options options) {
    return options
        .addOption(option("registry", "URL", "look names up here (default: $SKILLMOAT_REGISTRY)"))
        .addOption(option("ca-file", "FILE", "also trust these certificate authorities for HTTPS"));
  }

  /** Fetches a target, unless it is a plain path. */
  public static Optional<Discovery> fetch(Invocation call, String typed, List<String> excludes) {
    Source source = notation(call).parse(typed);
    if (source.kind() == Source.Kind.LOCAL && source.path().isEmpty()) {
      return Optional.empty();
    }
    try (Sources sources = open(call, call.terminal().workingFolder(), excludes)) {
      return Optional.of(fetch(call, sources, source).discovery());
    }
  }

  static Fetched fetch(Invocation call, Sources sources, Source typed) {
    if (!typed.isOnDisk() && call.terminal().wantsProgress()) {
      call.terminal().err().println("fetching " + Text.printable(typed.toString()));
    }
    return sources.fetch(typed, true);
  }

  static Notation notation(Invocation call) {
    Terminal terminal = call.terminal();
    return new Notation(
        terminal.workingFolder(), terminal.environment(), call.value("registry").orElse(""));
  }

  static Sources open(Invocation call, Path base, List<String> excludes) {
    Terminal terminal = call.terminal();
    Optional<Path> authorities = call.path("ca-file");
    Http plain = Http.from(terminal.environment());
    var git =
        new Git(
            authorities.map(plain::withCaFile).orElse(plain),
            terminal.environment(),
            authorities.orElse(null),
            terminal.interactive().get());
    return new Sources(
        git,
        StoreOption.of(call),
        base,
        excludes,
        note -> terminal.err().println("note: " + Text.printable(note)));
  }
}
