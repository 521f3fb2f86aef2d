package dev.skillmoat.cli.registry;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.trust.CredentialOptions;
import dev.skillmoat.registry.Owner;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.Statement;
import java.util.List;
import org.apache.commons.cli.Options;

/** An owner withdraws a version. */
final class YankCommand implements Command {

  @Override
  public String name() {
    return "yank";
  }

  @Override
  public String summary() {
    return "withdraw a version that you published";
  }

  @Override
  public String operands() {
    return "[NAMESPACE/]NAME@VERSION";
  }

  @Override
  public String details() {
    return """
    A yanked version is no longer offered, but lock files that name it still work. A revoked
    one is never served again, and stops loading for everyone who runs 'skillmoat update'.

      skillmoat yank alice/notes@1.2.0 --key alice.key --reason 'breaks on macOS'
      skillmoat yank alice/notes@1.2.1 --key alice.key --revoke --reason 'leaks a token'
    """;
  }

  @Override
  public Options options() {
    return RegistryOptions.addTo(CredentialOptions.addTo(new Options()))
        .addOption(option("reason", "TEXT", "why, for the log and for those who have it"))
        .addOption(flag("undo", "offer a yanked version again"))
        .addOption(flag("revoke", "revoke it, which cannot be undone"));
  }

  @Override
  public int run(Invocation call) {
    if (call.has("undo") && call.has("revoke")) {
      throw call.misuse("a revocation cannot be undone: publish a new version");
    }
    return withdraw(
        call,
        call.has("revoke")
            ? Statement.Action.REVOKE
            : call.has("undo") ? Statement.Action.UNYANK : Statement.Action.YANK);
  }

  private static int withdraw(Invocation call, Statement.Action action) {
    Ref ref = Ref.parse(call.operands(1, 1).getFirst());
    if (ref.version().isEmpty()) {
      throw new SkillmoatException(
          ref + " names no version",
          ref.name().isEmpty()
              ? "only the operator revokes a digest everywhere, with 'skillmoat admin revoke'"
              : "write " + ref.skill() + "@VERSION");
    }
    RegistryClient registry = RegistryOptions.client(call);
    var owner = new Owner(registry, CredentialOptions.of(call));
    if (ref.namespace().isEmpty()) {
      List<String> own = owner.account("").namespaces();
      if (own.size() != 1) {
        throw new SkillmoatException(
            "you have several namespaces: " + String.join(", ", own), "write NAMESPACE/" + ref);
      }
      ref = new Ref(own.getFirst(), ref.name(), ref.version(), ref.digest());
    }
    Owner.Receipt receipt = owner.withdraw(action, ref, call.value("reason").orElse(""));
    if (call.has("json")) {
      call.terminal().json(PublishView.json(receipt, registry.url()));
    } else {
      Release release = receipt.release();
      String state =
          release.status() == Release.Status.ACTIVE ? "on offer" : release.status().toString();
      call.terminal()
          .out()
          .println(release.ref() + (receipt.changed() ? " is now " : " was already ") + state);
    }
    return 0;
  }
}
