package dev.skillmoat.cli.gate;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.run.Attempt;
import dev.skillmoat.gate.run.Attempt.Expectation;
import dev.skillmoat.gate.run.Comparison;
import dev.skillmoat.sandbox.Limit;
import dev.skillmoat.sandbox.Outcome;
import dev.skillmoat.sandbox.ResourceLimits;
import dev.skillmoat.sandbox.SandboxPolicy;
import dev.skillmoat.sandbox.Tier;
import dev.skillmoat.sandbox.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code run} adds to standard error once the command has ended: usually nothing. */
record OutcomeView(Decision decision, SandboxPolicy policy, Outcome outcome) {
  private static final int MOST_ORDINARY = 20;

  Map<String, @Nullable Object> json() {
    return Json.object(
        "schema", 1,
        "digest", decision.skill().digest(),
        "tier", policy.tier().toString(),
        "exit_code", outcome.exitCode(),
        "exceeded",
            outcome.exceeded().map(limit -> limit.name().toLowerCase(Locale.ROOT)).orElse(null),
        "refused_hosts", outcome.refusedHosts(),
        "restored_links", outcome.restoredLinks(),
        "trace", outcome.trace().map(this::json).orElse(null));
  }

  String text() {
    List<String> lines = new ArrayList<>();
    outcome.trace().ifPresent(trace -> addTrace(trace, lines));
    for (String host : outcome.refusedHosts()) {
      lines.add("note: the sandbox refused a connection to " + host);
    }
    for (String link : outcome.restoredLinks()) {
      lines.add("warning: the script replaced the link " + link + ", which has been put back");
    }
    if (outcome.exceeded().isPresent()) {
      Limit limit = outcome.exceeded().get();
      lines.add("error: the script was stopped at its limit of " + amount(limit));
      lines.add("hint: " + option(limit) + " sets another");
    } else if (outcome.exitCode() != 0 && policy.tier() == Tier.NARROW && lines.isEmpty()) {
      lines.add(
          "note: this skill is "
              + decision.standing().id()
              + ", so it ran in the narrow sandbox; --dry-run shows what that allows");
    }
    var text = new StringBuilder();
    for (String line : lines) {
      text.append(Text.printable(line)).append('\n');
    }
    return text.toString();
  }

  private Map<String, @Nullable Object> json(Trace trace) {
    List<Object> attempts = new ArrayList<>();
    for (Attempt attempt : Comparison.of(trace, policy, decision.capabilities())) {
      attempts.add(
          Json.object(
              "kind", attempt.kind().toString(),
              "target", attempt.target(),
              "expectation", attempt.expectation().toString()));
    }
    return Json.object(
        "attempts", attempts,
        "predicted", decision.capabilities().byName(),
        "complete", trace.complete());
  }

  private void addTrace(Trace trace, List<String> lines) {
    lines.addAll(List.of("", "What the script tried, beside what the scan predicted:"));
    int surprises = 0;
    int ordinary = 0;
    for (Attempt attempt : Comparison.of(trace, policy, decision.capabilities())) {
      boolean surprise = attempt.expectation() == Expectation.SURPRISE;
      surprises += surprise ? 1 : 0;
      if (attempt.expectation() != Expectation.ORDINARY || ++ordinary <= MOST_ORDINARY) {
        lines.add(
            (surprise ? "! " : "  ")
                + padded(attempt.kind(), 9)
                + padded(attempt.expectation(), 11)
                + attempt.target());
      }
    }
    if (ordinary > MOST_ORDINARY) {
      lines.add("  and " + (ordinary - MOST_ORDINARY) + " more ordinary, which --json lists");
    }
    lines.add(
        Text.count(surprises, "surprise")
            + (trace.complete() ? "" : ", and the script tried more than can be listed"));
  }

  private String amount(Limit limit) {
    ResourceLimits limits = policy.limits();
    return switch (limit) {
      case MEMORY -> Quantity.size(limits.memory()) + " of memory";
      case TIME -> Quantity.time(limits.time().toMillis());
      case PROCESSES -> limits.processes() + " processes";
      case DISK -> Quantity.size(limits.disk()) + " of scratch files";
      case OUTPUT -> Quantity.size(limits.output()) + " of output";
    };
  }

  private static String option(Limit limit) {
    return switch (limit) {
      case MEMORY -> "--memory";
      case TIME -> "--timeout";
      case PROCESSES -> "--processes";
      case DISK -> "--disk";
      case OUTPUT -> "--max-output";
    };
  }

  private static String padded(Object word, int width) {
    return word + " ".repeat(width - word.toString().length());
  }
}
