package dev.skillmoat.cli.trust;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.RealPath;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** The changes that {@code trust} makes. Each gives a line that says what it did. */
record TrustEdit(Invocation call, StoreFile file) {

  String addPublisher(String chosen) {
    Publisher publisher =
        (chosen.equals(Naming.OPERAND)
                ? Publisher.identity(
                    call.operands(1, 1).getFirst(), call.value("issuer").orElse(null))
                : Naming.inFile(call, chosen))
            .limitedTo(call.values("name"));
    boolean revoked =
        file.update(store -> store.withPublisher(publisher)).revocations().stream()
            .anyMatch(
                entry -> entry.publisher() != null && entry.publisher().covers(publisher.signer()));
    return "trusted "
        + StoreView.describe(publisher)
        + (revoked ? "; their revocation still holds, until 'skillmoat revoke --remove'" : "");
  }

  String removePublisher(String chosen) {
    Signer signer = Naming.signer(call, chosen, file.read());
    remove(
        signer.toString(),
        store -> store.withoutPublishers(known -> signer.covers(known.signer())));
    return "no longer trusted: " + signer;
  }

  String ownPath() {
    Path folder = call.path("path").orElseThrow();
    if (call.has("remove")) {
      remove(folder.toString(), store -> store.withoutOwnPath(folder));
      return "no longer your own work: " + RealPath.of(folder);
    }
    file.update(store -> store.withOwnPath(folder, call.terminal().dirs()));
    return "trusted as your own work: " + RealPath.of(folder);
  }

  String sigstoreRoot() {
    String typed = call.value("trusted-root").orElseThrow();
    Path path = call.terminal().path(typed);
    if (call.has("remove")) {
      String fingerprint = Files.exists(path) ? SigstoreRoot.read(path).fingerprint() : typed;
      remove(typed, store -> store.withoutSigstoreRoot(fingerprint));
      return "no longer accepted: the Sigstore root " + fingerprint;
    }
    SigstoreRoot root = SigstoreRoot.read(path).requireUsable();
    file.update(store -> store.withSigstoreRoot(root));
    return "accepted the Sigstore at "
        + root.authority()
        + ", which can now vouch for any identity";
  }

  private void remove(String what, UnaryOperator<TrustStore> removal) {
    file.update(store -> {
      TrustStore changed = removal.apply(store);
      if (changed.equals(store)) {
        throw new SkillmoatException(
            what + " is not in the trust store", "'skillmoat trust' lists what is");
      }
      return changed;
    });
  }
}
