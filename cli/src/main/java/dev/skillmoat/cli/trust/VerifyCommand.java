package dev.skillmoat.cli.trust;

import static dev.skillmoat.cli.Invocation.flag;
import static dev.skillmoat.cli.Invocation.option;

import dev.skillmoat.base.AtOnce;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.cli.Command;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.audit.CertificateCheck;
import dev.skillmoat.trust.Verification;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.cli.Options;

final class VerifyCommand implements Command {
  @Override
  public String name() {
    return "verify";
  }

  @Override
  public String summary() {
    return "say who published a skill, and whether it has changed";
  }

  @Override
  public String operands() {
    return "DIR...";
  }

  @Override
  public String details() {
    return """
    Takes skills, folders of skills and archives. It needs no network.

      VERIFIED   signed by a publisher whom you trust, and unchanged     exit 0
      PINNED     you approved exactly these bytes                        exit 0
      UNTRUSTED  unsigned, or signed by someone whom you do not trust    exit 1
      REJECTED   changed, revoked, or its signature is broken            exit 2

      skillmoat verify my-skill
      skillmoat verify ~/.claude/skills --json

    An audit certificate is VALID (exit 0) or INVALID (exit 2). Name a skill to check that it is the
    one certified:

      skillmoat verify --certificate audit.json --keys keys.json [my-skill]
    """;
  }

  @Override
  public Options options() {
    return CertificateCheck.addTo(new Options())
        .addOption(flag("json", "print the result as JSON"))
        .addOption(StoreOption.definition())
        .addOption(
            option("trusted-root", "FILE", "accept keyless signatures from this Sigstore alone"));
  }

  @Override
  public int run(Invocation call) {
    if (CertificateCheck.isAskedFor(call)) {
      return CertificateCheck.run(call);
    }
    Terminal terminal = call.terminal();
    List<String> operands = call.operands(1, Integer.MAX_VALUE);
    Verifier verifier = verifier(call);
    List<Target> targets = new ArrayList<>();
    for (String typed : operands) {
      targets.addAll(Target.under(terminal, typed, verifier.store()));
    }
    var view = new VerificationView(terminal, call.has("json"));
    List<Supplier<Verification>> results =
        AtOnce.map(targets, target -> verifier.verify(target.read(), target.path()));
    int code = 0;
    for (int i = 0; i < targets.size(); i++) {
      Path path = targets.get(i).path();
      boolean ownWork = path != null && verifier.store().isOwnWork(path);
      Verification result = results.get(i).get();
      view.add(targets.get(i).shown(), result, ownWork);
      code = Math.max(code, result.level().exitCode());
    }
    view.finish();
    return code;
  }

  @Override
  public void rehearse(Terminal scratch) throws IOException {
    Rehearsal.verify(scratch);
  }

  private static Verifier verifier(Invocation call) {
    TrustStore store = StoreOption.of(call).read();
    UserDirs dirs = call.terminal().dirs();
    Optional<Path> root = call.path("trusted-root");
    return root.isPresent()
        ? new Verifier(store, dirs, List.of(SigstoreRoot.read(root.get())))
        : new Verifier(store, dirs);
  }
}
