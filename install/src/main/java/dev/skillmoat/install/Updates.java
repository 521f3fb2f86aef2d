package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Refusal;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.trust.store.Revocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Looks for a newer version of each entry. */
record Updates(Workspace work, Finder finder, Round round) {
  List<Outcome> run(List<LockEntry> entries) {
    var gathering = new Gathering(work, finder);
    // A skill comes before those that it needs, since it says which version of them will do.
    List<LockEntry> ordered = new ArrayList<>(entries);
    ordered.sort(Comparator.comparing(entry -> !work.lock.dependentsOf(entry.name()).isEmpty()));
    for (LockEntry entry : ordered) {
      try {
        Optional<Offer> newer = entry.isDependency() ? Optional.empty() : newer(entry);
        if (newer.isPresent()) {
          round.want(entry.name(), () -> candidate(gathering, entry, newer.get()));
        } else {
          round.report(Outcome.of(entry.name(), Status.UNCHANGED, entry.digest(), ""));
        }
      } catch (SkillmoatException e) {
        round.report(Outcome.of(entry.name(), e));
      }
    }
    List<Outcome> outcomes = new ArrayList<>(round.finish(new Commit(work, true)));
    // A revocation is told whichever skills were named.
    for (LockEntry entry : work.lock.entries()) {
      if (revocationOf(entry).isPresent()
          && outcomes.stream().noneMatch(o -> o.name().equals(entry.name()))) {
        outcomes.add(Outcome.of(entry.name(), Status.UNCHANGED, entry.digest(), ""));
      }
    }
    outcomes.replaceAll(this::withWithdrawal);
    return outcomes;
  }

  private Optional<Offer> newer(LockEntry entry) {
    try {
      Offer offer = finder.offerOf(entry.source(), entry.name());
      boolean same =
          offer.skill().digest().equals(entry.digest())
              && offer.skill().problems().isEmpty()
              && work.signerOf(offer.skill()).equals(entry.signer());
      return same ? Optional.empty() : Optional.of(offer);
    } catch (Refusal e) {
      if (work.notes.isYanked(entry) || revocationOf(entry).isPresent()) {
        return Optional.empty(); // It was the registry's last version.
      }
      throw e;
    }
  }

  private Candidate candidate(Gathering gathering, LockEntry entry, Offer offer) {
    Candidate candidate = gathering.offered(entry.name(), offer, Reason.UPDATE, entry.agents());
    if (entry.source().kind() == Source.Kind.REGISTRY) {
      RegistryClient registry = finder.registryOf(entry.source());
      String skill = entry.source().path() + "@";
      if (registry.resolve(Ref.parse(skill + offer.revision())).logIndex()
          < registry.resolve(Ref.parse(skill + entry.revision())).logIndex()) {
        candidate.concerns.add(offer.revision() + " was published before " + entry.revision());
      }
    }
    return candidate;
  }

  /** Says so if the bytes that stay installed are revoked or yanked. */
  private Outcome withWithdrawal(Outcome outcome) {
    Optional<LockEntry> entry = work.lock.named(outcome.name());
    if (entry.isEmpty()
        || outcome.status() == Status.UPDATED
        || outcome.status() == Status.REMOVED) {
      return outcome;
    }
    Optional<Revocation> revocation = revocationOf(entry.get());
    if (revocation.isEmpty() && !work.notes.isYanked(entry.get())) {
      return outcome;
    }
    String why =
        revocation
            .map(Revocation::reason)
            .filter(text -> !text.isEmpty())
            .map(text -> " (" + text + ")")
            .orElse("");
    String news =
        revocation.isPresent()
            ? "the installed version is revoked and no longer loads" + why
            : "the installed version was yanked";
    return new Outcome(
        outcome.name(),
        revocation.isPresent() ? Status.REFUSED : outcome.status(),
        outcome.digest(),
        outcome.reason().isEmpty() ? news : news + "; as for the update, " + outcome.reason(),
        revocation.isPresent() && outcome.hint().isEmpty()
            ? "'skillmoat remove " + outcome.name() + "' takes it away"
            : outcome.hint(),
        outcome.proposal());
  }

  private Optional<Revocation> revocationOf(LockEntry entry) {
    return work.store.revocationOf(entry.digest(), List.of());
  }
}
