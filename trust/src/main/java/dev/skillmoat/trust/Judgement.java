package dev.skillmoat.trust;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.Revocation;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One skill's own level, apart from its dependencies: the steps, in their order. */
final class Judgement {
  private final TrustStore store;
  private final Memory memory;
  private final Skill skill;
  private final @Nullable Path folder;
  private final Signatures signatures;

  Judgement(TrustStore store, Memory memory, Skill skill, @Nullable Path folder) {
    this.store = store;
    this.memory = memory;
    this.skill = skill;
    this.folder = folder;
    this.signatures = memory.signatures(skill);
  }

  Verification result() {
    Optional<Revocation> revocation = store.revocationOf(skill.digest(), signatures.valid());
    if (revocation.isPresent()) {
      return because(Cause.REVOKED, Reasons.revoked(revocation.get()), "");
    }
    if (!skill.problems().isEmpty()) {
      return because(Cause.UNSOUND, skill.problems().getFirst().message(), "");
    }
    if (signatures.isBroken()) {
      return because(Cause.BROKEN_SIGNATURE, signatures.fault(), Reasons.remedy(signatures));
    }
    for (int i = 0; i < signatures.valid().size(); i++) {
      for (Publisher publisher : store.publishers()) {
        if (vouchesFor(publisher, signatures.valid().get(i))) {
          return verified(publisher, i);
        }
      }
    }
    Optional<Pin> pin = store.pin(skill.digest());
    if (pin.isPresent()) {
      Cause cause = pin.get().by() == Pin.By.PIN ? Cause.PINNED_BY_PIN : Cause.PINNED_BY_INSTALL;
      return because(cause, Reasons.pinned(pin.get()), "");
    }
    Optional<Pin> earlier = folder == null ? Optional.empty() : store.pinAt(folder);
    return earlier.isPresent() ? changedSince(earlier.get()) : untrusted();
  }

  private boolean vouchesFor(Publisher publisher, Signed signed) {
    return publisher.signer().covers(signed.signer())
        && !signed.hasExpired()
        && (publisher.names().isEmpty() || publisher.mayPublish(skill.name()));
  }

  private Verification verified(Publisher publisher, int signature) {
    List<Signed> trustedFirst = new ArrayList<>(signatures.valid());
    Collections.swap(trustedFirst, 0, signature);
    String reason = Reasons.signedBy(trustedFirst.getFirst(), publisher.label());
    return new Verification(
        skill.digest(), Cause.TRUSTED_PUBLISHER, List.copyOf(trustedFirst), reason, "");
  }

  private Verification changedSince(Pin pin) {
    String files =
        memory
            .listingOf(pin.digest())
            .map(then -> Listing.differences(then, skill.files()))
            .orElse("");
    return because(
        Cause.CHANGED_SINCE_PIN,
        "not as it was pinned" + (files.isEmpty() ? "" : ": " + files),
        "if the change is yours, " + Reasons.pinCommand(folder));
  }

  private Verification untrusted() {
    if (signatures.valid().isEmpty()) {
      return signatures.unknownKey()
          ? because(
              Cause.UNKNOWN_PUBLISHER,
              "signed with a key that is not known here, so the signature was not checked",
              Reasons.TRUST_KEY)
          : because(
              Cause.UNSIGNED, "not signed", "once you have read it, " + Reasons.pinCommand(folder));
    }
    Signed signed = signatures.valid().getFirst();
    if (signed.hasExpired()) {
      return because(
          Cause.UNKNOWN_PUBLISHER,
          Reasons.signedBy(signed, "") + ", whose certificate expired at " + signed.expires(),
          "once you have read it, " + Reasons.pinCommand(folder));
    }
    for (Publisher publisher : store.publishers()) {
      if (publisher.signer().covers(signed.signer())) {
        return because(
            Cause.UNKNOWN_PUBLISHER,
            Reasons.signedBy(signed, publisher.label())
                + ", who is trusted only for "
                + String.join(", ", publisher.names()),
            "trust them again with more --name patterns, or " + Reasons.pinCommand(folder));
      }
    }
    return because(
        Cause.UNKNOWN_PUBLISHER,
        Reasons.signedBy(signed, "") + ", who is not trusted",
        Reasons.trustCommand(signed.signer()));
  }

  private Verification because(Cause cause, String reason, String remedy) {
    List<Signed> own = signatures.isBroken() ? List.of() : signatures.valid();
    return new Verification(skill.digest(), cause, own, reason, remedy);
  }
}
