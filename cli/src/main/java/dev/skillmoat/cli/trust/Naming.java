package dev.skillmoat.cli.trust;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How {@code trust} and {@code revoke} read which thing the user means. */
final class Naming {
  static final String OPERAND = "";

  private Naming() {}

  /** The one of these options that was given, or {@link #OPERAND}, or none. */
  static Optional<String> chosen(Invocation call, String... options) {
    List<String> given = new ArrayList<>(Stream.of(options).filter(call::has).toList());
    if (!call.operands(0, 1).isEmpty()) {
      given.add(OPERAND);
    }
    if (given.size() > 1) {
      throw call.misuse("name one thing at a time");
    }
    return given.stream().findFirst();
  }

  /** Refuses options that would otherwise be ignored. */
  static void refuse(Invocation call, String why, String... options) {
    for (String option : options) {
      if (call.has(option)) {
        throw call.misuse("--" + option + " " + why);
      }
    }
  }

  /** The key or root in the file that {@code --key} or {@code --root-cert} names. */
  static Publisher inFile(Invocation call, String option) {
    refuse(call, "goes only with an identity", "issuer");
    Path file = call.path(option).orElseThrow();
    return option.equals("key") ? Publisher.key(file) : Publisher.root(file);
  }

  /** A publisher by file, identity, fingerprint or label. With no issuer, under any. */
  static Signer signer(Invocation call, String chosen, TrustStore store) {
    if (!chosen.equals(OPERAND)) {
      return inFile(call, chosen).signer();
    }
    String typed = call.operands(1, 1).getFirst().strip();
    List<Publisher> labelled =
        store.publishers().stream()
            .filter(known -> !typed.isEmpty() && known.label().equals(typed))
            .toList();
    if (labelled.size() > 1) {
      throw new SkillmoatException(
          labelled.size() + " publishers are called " + typed,
          "name one by its fingerprint, which 'skillmoat trust' lists");
    }
    Signer signer =
        labelled.isEmpty()
            ? Signer.typed(typed, call.value("issuer").orElse(""))
            : labelled.getFirst().signer();
    if (!signer.isIdentity()) {
      refuse(call, "goes only with an identity", "issuer");
    }
    return signer;
  }
}
