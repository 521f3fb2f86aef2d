package dev.skillmoat.cli.registry;

import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import java.util.List;

/** Prints a result as lines, or as JSON where that was asked for. */
final class Reply {
  private Reply() {}

  static void print(Invocation call, String line, Object json) {
    print(call, List.of(line), json);
  }

  static void print(Invocation call, List<String> lines, Object json) {
    if (call.has("json")) {
      call.terminal().json(json);
    } else {
      lines.forEach(line -> call.terminal().out().println(Text.printable(line)));
    }
  }
}
