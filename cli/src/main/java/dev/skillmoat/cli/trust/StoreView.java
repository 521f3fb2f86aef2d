package dev.skillmoat.cli.trust;

import dev.skillmoat.base.Text;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.Revocation;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the trust store, or what was done to it. */
final class StoreView {
  private StoreView() {}

  /** Prints the store under {@code --json} or if there is no outcome; otherwise the outcome. */
  static void report(Invocation call, StoreFile file, String outcome) {
    PrintStream out = call.terminal().out();
    if (call.has("json")) {
      call.terminal().json(file.read().toJson());
    } else if (!outcome.isEmpty()) {
      out.println(Text.printable(outcome));
    } else {
      list(file.read(), out);
    }
  }

  static String describe(Publisher publisher) {
    return publisher
        + (publisher.names().isEmpty() ? "" : ", for " + String.join(", ", publisher.names()));
  }

  static String describe(Revocation revocation) {
    return revocation.target()
        + (revocation.after() == null ? "" : ", after " + revocation.after())
        + (revocation.reason().isEmpty() ? "" : ": " + revocation.reason());
  }

  private static String describe(Pin pin) {
    return (pin.name() + " " + pin.digest() + " " + String.join(", ", pin.folders())).strip()
        + (pin.by() == Pin.By.INSTALL ? " (by install)" : "")
        + (pin.acceptBlocked() ? " (though blocked)" : "");
  }

  private static void list(TrustStore store, PrintStream out) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    sections.put(
        "Trusted publishers", store.publishers().stream().map(StoreView::describe).toList());
    sections.put("Pinned", store.pins().values().stream().map(StoreView::describe).toList());
    sections.put("Your own work", store.ownPaths());
    sections.put("Revoked", store.revocations().stream().map(StoreView::describe).toList());
    sections.put(
        "Private Sigstores",
        store.sigstoreRoots().stream()
            .map(root -> root.authority() + " " + root.fingerprint())
            .toList());
    sections.values().removeIf(List::isEmpty);
    if (sections.isEmpty()) {
      out.println("nothing is trusted yet: see 'skillmoat trust --help'");
    }
    sections.forEach((title, lines) -> {
      out.println(title);
      lines.forEach(line -> out.println("  " + Text.printable(line)));
    });
  }
}
