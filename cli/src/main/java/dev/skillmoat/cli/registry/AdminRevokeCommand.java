package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.registry.Operator;
import org.apache.commons.cli.Options;

final class AdminRevokeCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin revoke";
  }

  @Override
  public String summary() {
    return "revoke a digest under every name in your registry";
  }

  @Override
  public String operands() {
    return "DIGEST";
  }

  @Override
  public String details() {
    return """
    The files are never served or taken again, and stop loading for everyone who runs
    'skillmoat update'. This cannot be undone.

      skillmoat admin revoke sha256:5f2b... --reason 'sends tokens away'
    """;
  }

  @Override
  public Options options() {
    return super.options()
        .addOption(option("reason", "TEXT", "why, for the log; it must be given"));
  }

  @Override
  void run(Invocation call, Operator operator) {
    AdminApproveCommand.rule(call, operator, LogEntry.Action.REVOKE_DIGEST, "revoked");
  }
}
