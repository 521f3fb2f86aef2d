package dev.skillmoat.cli.guard;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.trust.StoreOption;
import dev.skillmoat.cli.trust.Target;
import dev.skillmoat.gate.guard.Approvals;
import dev.skillmoat.gate.guard.Leftovers;
import dev.skillmoat.gate.guard.Waiting;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.Pin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The guard's share of {@code pin}: the scan's say, kept copies, and the walk through changes. */
public final class Pinning {
  private final Invocation call;
  private final Approvals approvals;

  public Pinning(Invocation call) {
    this.call = call;
    this.approvals = new Approvals(GuardCommands.session(call.terminal()), StoreOption.of(call));
  }

  /** Pins all of these, or none. */
  public List<Pin> pin(List<String> operands) {
    List<Pin> pins = new ArrayList<>();
    for (String typed : operands) {
      Target target = target(typed);
      Path path = target.path();
      Skill skill = path == null ? target.read() : Leftovers.withoutMarks(target.read(), path);
      pins.add(approvals.prepare(skill, path, call.has("accept-blocked")));
    }
    approvals.approve(pins);
    return pins;
  }

  /** Goes through all that waits. Exit 1 says that something still does. */
  public int walk() {
    Terminal terminal = call.terminal();
    var review = new Review(call, approvals);
    List<Waiting> waiting = review.find(approvals.known());
    if (call.has("json")) {
      terminal.json(Json.object("waiting", waiting.stream().map(Waiting::toJson).toList()));
    } else if (waiting.isEmpty()) {
      terminal.out().println("Nothing has changed, and nothing waits for your approval.");
    } else if (terminal.interactive().get()) {
      waiting = review.walk(waiting);
      review.list(waiting);
    } else {
      waiting.stream().filter(one -> one.earlier().isPresent()).forEach(review::show);
      review.list(waiting);
    }
    return review.failed() ? call.command().failureCode() : waiting.isEmpty() ? 0 : 1;
  }

  // A plugin needs no manifest, and without one it looks like a mere folder of skills.
  private Target target(String typed) {
    Path path = call.terminal().path(typed);
    return approvals.isPlugin(path)
        ? new Target(typed, path, () -> Skill.read(path))
        : Target.one(call.terminal(), typed, approvals.gate().verifier().store());
  }
}
