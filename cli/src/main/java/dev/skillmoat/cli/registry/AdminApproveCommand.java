package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.registry.Operator;
import dev.skillmoat.trust.keys.Digests;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;

final class AdminApproveCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin approve";
  }

  @Override
  public String summary() {
    return "let your registry take exact files that it would refuse";
  }

  @Override
  public String operands() {
    return "DIGEST";
  }

  @Override
  public String details() {
    return """
    The files may then be published and served although they are BLOCKED, or although their
    name is near another's. The reason is logged. Those who install them still scan for
    themselves.

      skillmoat admin approve sha256:5f2b... --reason 'a catalogue of attacks, for training'
    """;
  }

  @Override
  public Options options() {
    return super.options()
        .addOption(option("reason", "TEXT", "why, for the log; it must be given"))
        .addOption(flag("remove", "take the approval back"));
  }

  @Override
  void run(Invocation call, Operator operator) {
    boolean remove = call.has("remove");
    rule(
        call,
        operator,
        remove ? LogEntry.Action.UNAPPROVE : LogEntry.Action.APPROVE,
        remove ? "not approved" : "approved");
  }

  static void rule(Invocation call, Operator operator, LogEntry.Action action, String state) {
    String digest = Digests.parse(call.operands(1, 1).getFirst());
    String reason = call.value("reason").orElse("");
    if (reason.isBlank() && action != LogEntry.Action.UNAPPROVE) {
      throw call.misuse(call.command().name() + " needs --reason, for the log");
    }
    boolean changed = operator.rule(action, digest, reason);
    List<Ref> versions = operator.versionsWith(digest);
    List<String> lines =
        new ArrayList<>(List.of(digest + (changed ? " is now " : " was already ") + state));
    versions.forEach(version -> lines.add("  " + version));
    Reply.print(
        call, lines, Json.object("digest", digest, "changed", changed, "versions", versions));
  }
}
