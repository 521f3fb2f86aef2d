package dev.skillmoat.cli.install;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.install.Outcome;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.install.Proposal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what became of each skill. */
final class OutcomeView {
  private OutcomeView() {}

  /** Prints the outcomes, and gives the worst one's exit code. */
  static int print(Invocation call, List<Outcome> outcomes) {
    Terminal terminal = call.terminal();
    if (call.has("json")) {
      terminal.json(
          Json.object("schema", 1, "skills", outcomes.stream().map(OutcomeView::json).toList()));
    } else {
      printGood(terminal, outcomes);
    }
    terminal.out().flush();
    int code = 0;
    for (Outcome outcome : outcomes) {
      code = Math.max(code, outcome.status().exitCode());
      if (outcome.status() == Status.FAILED) {
        terminal.error(
            new SkillmoatException(outcome.name() + ": " + outcome.reason(), outcome.hint()));
      } else if (!outcome.isGood()) {
        terminal.err().println(line(outcome));
        if (!outcome.hint().isEmpty()) {
          terminal.err().println("hint: " + Text.printable(outcome.hint()));
        }
      }
    }
    return code;
  }

  private static void printGood(Terminal terminal, List<Outcome> outcomes) {
    List<Outcome> quiet = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      if (outcome.status() == Status.UNCHANGED && outcome.reason().isEmpty()) {
        quiet.add(outcome);
      } else if (outcome.isGood()) {
        terminal.out().println(line(outcome));
      }
    }
    if (quiet.size() == 1) {
      terminal.out().println(Text.printable(quiet.getFirst().name()) + " is up to date");
    } else if (!quiet.isEmpty()) {
      terminal.out().println(quiet.size() + " skills are up to date");
    } else if (outcomes.isEmpty()) {
      terminal.out().println("the lock file has no skills");
    }
  }

  private static String line(Outcome outcome) {
    Proposal proposal = outcome.proposal();
    String verb = outcome.status() == Status.READY ? "would write" : outcome.status().toString();
    String rest =
        !outcome.reason().isEmpty()
            ? ": " + outcome.reason()
            : proposal == null ? "" : " in " + String.join(", ", proposal.folders());
    return Text.printable(verb + " " + outcome.name() + rest);
  }

  private static Map<String, @Nullable Object> json(Outcome outcome) {
    var json = Json.object("name", outcome.name(), "status", outcome.status());
    json.put("digest", outcome.digest().isEmpty() ? null : outcome.digest());
    json.put("reason", outcome.reason().isEmpty() ? null : outcome.reason());
    json.put("hint", outcome.hint().isEmpty() ? null : outcome.hint());
    Proposal proposal = outcome.proposal();
    if (proposal != null) {
      json.putAll(ProposalView.json(proposal, proposal.isScanned()));
    }
    return json;
  }
}
