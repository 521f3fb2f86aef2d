package dev.skillmoat.cli.guard;

import static dev.skillmoat.base.Text.printable;
import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.gate.guard.DecisionLog;
import java.util.List;
import org.apache.commons.cli.Options;

final class GuardLogCommand implements Command {
  @Override
  public String name() {
    return "guard log";
  }

  @Override
  public String summary() {
    return "show what the guard allowed and refused";
  }

  @Override
  public String details() {
    return """
    The log is ~/.local/state/skillmoat/guard.jsonl, a JSON object to a line. It holds no
    prompt and no skill's contents, and never leaves this machine.

      skillmoat guard log --refused --last 5
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(option("last", "N", "how many decisions to show (default: 20)"))
        .addOption(flag("refused", "leave out what was allowed"))
        .addOption(flag("json", "print the result as JSON"));
  }

  @Override
  public int run(Invocation call) {
    call.operands(0, 0);
    String last = call.value("last").orElse("20");
    if (!last.matches("[0-9]{1,9}")) {
      throw call.misuse("--last needs a whole number, not " + last);
    }
    List<Node> shown =
        new DecisionLog(call.terminal().dirs())
            .newestFirst()
            .filter(entry -> !call.has("refused") || !entry.get("decision").text().equals("allow"))
            .limit(Integer.parseInt(last))
            .toList()
            .reversed();
    if (call.has("json")) {
      call.terminal().json(Json.object("decisions", shown));
    } else if (shown.isEmpty() && Integer.parseInt(last) > 0) {
      call.terminal().out().println("The log holds no such decision.");
    } else {
      shown.forEach(entry -> call.terminal().out().println(printable(line(entry))));
    }
    if (shown.stream().anyMatch(entry -> entry.get("decision").text().equals("refuse"))
        && call.terminal().interactive().get()) {
      call.terminal().out().flush();
      call.terminal().err().println("hint: 'skillmoat pin' goes through what was refused");
    }
    return 0;
  }

  private static String line(Node entry) {
    String what = entry.get(entry.get("path").isPresent() ? "path" : "name").text();
    return "%s  %-11s  %-10s  %s"
        .formatted(
            entry.get("time").text(),
            entry.get("agent").text(),
            entry.get("decision").text(),
            (what.isEmpty() ? "" : what + ": ") + entry.get("reason").text());
  }
}
