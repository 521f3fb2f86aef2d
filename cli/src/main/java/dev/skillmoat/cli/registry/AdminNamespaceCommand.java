package dev.skillmoat.cli.registry;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.server.registry.Applicant;
import dev.skillmoat.server.registry.Operator;
import java.util.List;
import org.apache.commons.cli.Options;

final class AdminNamespaceCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin namespace";
  }

  @Override
  public String summary() {
    return "say whom a namespace belongs to";
  }

  @Override
  public String operands() {
    return "add NAMESPACE WHO | remove NAMESPACE WHO | list";
  }

  @Override
  public String details() {
    return """
    Each of a namespace's publishers may publish, yank and revoke there. WHO is as for
    'admin publisher'. To change a key, add the new one and remove the old.

      skillmoat admin namespace add acme alice.pub
      skillmoat admin namespace remove acme bob@example.com
    """;
  }

  @Override
  public Options options() {
    return super.options().addOption(AdminPublisherCommand.issuer());
  }

  @Override
  void run(Invocation call, Operator operator) {
    switch (verb(call)) {
      case "add" -> AdminPublisherCommand.allow(call, operator, applicant(call));
      case "remove" -> AdminPublisherCommand.remove(call, operator, applicant(call));
      case "list" -> AdminPublisherCommand.list(call, operator);
      default -> throw unknownVerb(call);
    }
  }

  private static Applicant applicant(Invocation call) {
    List<String> operands = call.operands(3, 3);
    return AdminPublisherCommand.applicant(
        call, Ref.requireName(operands.get(1), "namespace") + "=" + operands.get(2));
  }
}
