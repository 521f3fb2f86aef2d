package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.server.registry.Applicant;
import dev.skillmoat.server.registry.Operator;
import dev.skillmoat.server.registry.store.Grant;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

final class AdminPublisherCommand extends AdminCommand {
  @Override
  public String name() {
    return "admin publisher";
  }

  @Override
  public String summary() {
    return "say who may publish to your registry";
  }

  @Override
  public String operands() {
    return "add WHO | remove WHO | list";
  }

  @Override
  public String details() {
    return """
    WHO is a public key's file or fingerprint, an email address or a workflow's URL. The
    namespace is the file's stem, the address's user or the GitHub owner, unless NAMESPACE=
    comes first. What a removed publisher has published stays.

      skillmoat admin publisher add alice.pub
      skillmoat admin publisher add acme=bob@example.com --issuer https://login.example.com
    """;
  }

  @Override
  public Options options() {
    return super.options().addOption(issuer());
  }

  @Override
  void run(Invocation call, Operator operator) {
    switch (verb(call)) {
      case "add" -> allow(call, operator, applicant(call, call.operands(2, 2).getLast()));
      case "remove" -> remove(call, operator, applicant(call, call.operands(2, 2).getLast()));
      case "list" -> list(call, operator);
      default -> throw unknownVerb(call);
    }
  }

  @Override
  public void rehearse(Terminal scratch) {
    Rehearsal.operator(scratch);
  }

  static Option issuer() {
    return option("issuer", "URL", "the login service that vouches for an identity");
  }

  static Applicant applicant(Invocation call, String typed) {
    return Applicant.parse(
        typed + call.value("issuer").map(url -> " (" + url + ")").orElse(""),
        call.terminal()::path);
  }

  static void allow(Invocation call, Operator operator, Applicant applicant) {
    boolean changed = operator.allow(applicant);
    String line =
        applicant.signer()
            + (changed ? " may now publish to " : " may already publish to ")
            + applicant.namespace();
    Reply.print(
        call,
        line,
        Json.object(
            "namespace",
            applicant.namespace(),
            "publisher",
            applicant.signer(),
            "changed",
            changed));
  }

  static void remove(Invocation call, Operator operator, Applicant applicant) {
    List<Grant> removed = operator.remove(applicant);
    if (removed.isEmpty()) {
      throw new SkillmoatException(
          applicant.signer()
              + " is not a publisher"
              + (applicant.chosen() ? " of " + applicant.namespace() : ""),
          "'skillmoat admin publisher list' lists them");
    }
    if (removed.stream().anyMatch(Grant::byOption)) {
      call.terminal()
          .err()
          .println(
              "warning: take it out of the server's allow-publisher too, or the next start allows it again");
    }
    Reply.print(
        call,
        removed.stream()
            .map(grant -> grant.signer() + " may no longer publish to " + grant.namespace())
            .toList(),
        Json.object("removed", json(removed)));
  }

  static void list(Invocation call, Operator operator) {
    call.operands(1, 1);
    List<Grant> grants = operator.grants();
    int width = grants.stream().mapToInt(grant -> grant.namespace().length()).max().orElse(0) + 2;
    List<String> lines = new ArrayList<>();
    for (Grant grant : grants) {
      String how = grant.byOption() ? "  (while 'serve' has it as allow-publisher)" : "";
      lines.add(
          grant.namespace()
              + " ".repeat(width - grant.namespace().length())
              + grant.signer()
              + how);
    }
    Reply.print(
        call,
        lines.isEmpty() ? List.of("nobody may publish") : lines,
        Json.object("publishers", json(grants)));
  }

  private static Object json(List<Grant> grants) {
    return grants.stream()
        .map(grant ->
            Json.object(
                "namespace",
                grant.namespace(),
                "publisher",
                grant.signer(),
                "by_option",
                grant.byOption()))
        .toList();
  }
}
