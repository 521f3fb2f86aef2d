package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.bundle.KeylessService;
import dev.skillmoat.trust.store.StoreFile;
import java.util.List;
import org.apache.commons.cli.Options;

final class TrustCommand implements Command {
  @Override
  public String name() {
    return "trust";
  }

  @Override
  public String summary() {
    return "trust a publisher or your own folder; with no argument, list what is trusted";
  }

  @Override
  public String operands() {
    return "[IDENTITY]";
  }

  @Override
  public String details() {
    return """
      skillmoat trust alice@example.com
      skillmoat trust 'https://github.com/acme/skills/.github/workflows/release.yml@refs/tags/*'
      skillmoat trust --key acme.pub --name 'acme-*'
      skillmoat trust --path ~/src/my-skill
      skillmoat trust --remove alice@example.com
    """;
  }

  @Override
  public Options options() {
    return new Options()
        .addOption(
            option(
                "issuer",
                "URL",
                "the identity's login service; by default Google, or GitHub Actions"))
        .addOption(option("key", "FILE", "trust the holder of this public key"))
        .addOption(
            option("root-cert", "FILE", "trust those whom this root certificate vouches for"))
        .addOption(option("name", "PATTERN", "only for skills so named; * is any run; repeatable"))
        .addOption(option("path", "DIR", "a folder of your own work, which may change freely"))
        .addOption(
            option(
                "trusted-root", "FILE", "also accept this private Sigstore's word on identities"))
        .addOption(flag("remove", "take the named trust back"))
        .addOption(flag("list", "list what is trusted, pinned and revoked"))
        .addOption(flag("refresh", "fetch the public Sigstore's present root"))
        .addOption(SigstoreNetwork.caFile())
        .addOption(flag("json", "print the store as JSON"))
        .addOption(StoreOption.definition());
  }

  @Override
  public int run(Invocation call) {
    StoreFile file = StoreOption.of(call);
    String chosen =
        Naming.chosen(call, "key", "root-cert", "path", "trusted-root", "refresh", "list")
            .orElse("list");
    boolean ofPublisher = List.of(Naming.OPERAND, "key", "root-cert").contains(chosen);
    if (!ofPublisher || call.has("remove")) {
      Naming.refuse(call, "goes only with a publisher to trust", "name");
    }
    if (!ofPublisher) {
      Naming.refuse(call, "goes only with an identity", "issuer");
    }
    var edit = new TrustEdit(call, file);
    String outcome =
        switch (chosen) {
          case "list", "refresh" -> {
            Naming.refuse(call, "needs a publisher, --path or --trusted-root", "remove");
            yield chosen.equals("list") ? "" : refresh(call);
          }
          case "path" -> edit.ownPath();
          case "trusted-root" -> edit.sigstoreRoot();
          default -> call.has("remove") ? edit.removePublisher(chosen) : edit.addPublisher(chosen);
        };
    StoreView.report(call, file, outcome);
    return 0;
  }

  private static String refresh(Invocation call) {
    SigstoreNetwork.configure(call);
    KeylessService.refreshPublic(call.terminal().dirs());
    return "the public Sigstore's root is up to date";
  }
}
