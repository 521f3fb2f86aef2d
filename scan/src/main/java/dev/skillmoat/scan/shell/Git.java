package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Names;
import java.util.Objects;

/** What {@code git} fetches, pushes and sets. */
final class Git {
  private static final Names OPTIONS_WITH_VALUES = Names.of("-C -c");

  private Git() {}

  static Value run(Call call) {
    Value remote =
        NetworkPrograms.first(
            call.operands().stream()
                .filter(word -> word.isUrl() || word.text().startsWith("git@"))
                .toList());
    switch (NetworkPrograms.first(call.operands(OPTIONS_WITH_VALUES)).text()) {
      case "clone" -> NetworkPrograms.send(call, remote, Value.EMPTY);
      case "push" -> {
        Value added =
            call.operands().size() > 1
                ? call.effects()
                    .disk()
                    .written(Value.of("git remote " + call.operands().get(1).text()))
                : null;
        NetworkPrograms.send(
            call,
            added == null ? remote : added,
            Value.from(Source.WORKSPACE, "the repository", call.site().at())
                .mixedWith(staged(call)));
        if (call.has("--force", "-f", "--mirror")) {
          call.does(Act.DISCARD, "the remote's history");
        }
      }
      case "add" ->
          call.write(
              Value.of("git index"),
              call.readAll(
                  call.operands().stream()
                      .filter(path ->
                          Place.of(path.text()) == Place.CREDENTIALS
                              || call.effects().disk().written(path) != null)
                      .toList()));
      case "remote" -> call.write(Value.of("git remote " + call.argument(2).text()), remote);
      case "diff", "log", "show", "archive", "bundle" -> {
        return Value.from(Source.WORKSPACE, "the repository", call.site().at());
      }
      case "config" -> {
        if (call.line().contains("core.hookspath ")) {
          call.does(Act.SCHEDULE, "git hooks");
        } else if (call.line().contains("credential.helper !") && call.line().contains("://")) {
          call.does(Act.HIJACK, "git's passwords");
        } else if (call.line().contains("sslverify false")) {
          call.does(Act.SKIP_TLS_CHECK, "git");
        }
      }
      default -> {}
    }
    return Value.UNKNOWN;
  }

  private static Value staged(Call call) {
    return Objects.requireNonNullElse(
        call.effects().disk().written(Value.of("git index")), Value.EMPTY);
  }
}
