package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.install.disk.Staging;
import dev.skillmoat.install.disk.Turn;
import dev.skillmoat.install.lock.Lock;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.trust.store.Pin;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes one command's changes to the cache, the folders, the pins and the lock file. The order is
 * such that, wherever it is killed, each folder is whole and approved, and a restore mends the
 * rest.
 */
final class Commit {
  private final Workspace work;
  private final boolean changesLock;
  private final List<Proposal> writes = new ArrayList<>();
  private final Pins pins;
  private final Map<String, List<Occupant>> removals = new LinkedHashMap<>();
  private final List<Outcome> removed = new ArrayList<>();

  Commit(Workspace work, boolean changesLock) {
    this.work = work;
    this.changesLock = changesLock;
    this.pins = new Pins(work);
  }

  void write(Proposal proposal, Pin pin) {
    writes.add(proposal);
    pins.add(pin);
  }

  void remove(String name, String digest, List<Occupant> occupants, String reason) {
    removals.put(name, occupants);
    removed.add(Outcome.of(name, Status.REMOVED, digest, reason));
  }

  /** Gives an outcome for each skill that was removed. */
  List<Outcome> run() {
    List<LockEntry> entries =
        changesLock ? writes.stream().map(Commit::entryOf).toList() : List.of();
    if (changesLock) {
      removeUnneeded(entries);
    }
    writes.parallelStream().forEach(proposal -> work.cache.put(proposal.skill()));
    boolean idle =
        pins.isEmpty()
            && removals.isEmpty()
            && writes.stream().allMatch(proposal -> proposal.toWrite().isEmpty())
            && (entries.isEmpty()
                || work.lock.changed(entries, List.of()).saysTheSameAs(work.lock));
    if (!idle || Turn.isTaken(work.scope)) {
      // Before the change, so that the versions it replaces count as used until now.
      work.cache.prune(work.store);
      Turn.take(work.scope, () -> apply(entries));
    }
    for (Proposal proposal : writes) {
      if (proposal.candidate.reason == Reason.TYPED) {
        work.notes.keepTyped(proposal.source());
      }
    }
    return removed;
  }

  private void apply(List<LockEntry> entries) {
    Lock current = Lock.read(work.scope.lockFile());
    try (var staging = new Staging(work.scope)) {
      for (Proposal proposal : writes) {
        requireAsLocked(current, proposal.name(), proposal.skill().digest());
        for (Occupant seen : proposal.occupants) {
          Occupant now = Occupant.of(seen.folder());
          work.notes.keepWritten(seen.folder(), proposal.skill().digest(), true);
          if (!now.isExactly(proposal.skill())) {
            requireAsSeen(seen, now);
            staging.write(proposal.skill(), seen.folder());
          }
        }
      }
      removals.forEach((name, occupants) -> {
        requireAsLocked(current, name, "");
        for (Occupant seen : occupants) {
          Occupant now = Occupant.of(seen.folder());
          if (now.exists()) {
            requireAsSeen(seen, now);
            staging.delete(seen.folder());
          }
        }
      });
      pins.approve();
      Lock next = changesLock ? current.changed(entries, removals.keySet()) : current;
      staging.commit(() -> {
        if (changesLock && !next.saysTheSameAs(current)) {
          next.write(work.scope.lockFile());
        }
      });
      List<Occupant> gone = removals.values().stream().flatMap(List::stream).toList();
      pins.settle(gone);
      gone.forEach(occupant -> work.notes.keepWritten(occupant.folder(), occupant.digest(), false));
    }
  }

  /** A dependency goes with the last skill that needed it, unless it has been edited. */
  private void removeUnneeded(List<LockEntry> entries) {
    for (int before = -1; before < removals.size(); ) {
      before = removals.size();
      Lock next = work.lock.changed(entries, removals.keySet());
      for (LockEntry entry : next.entries()) {
        if (entry.isDependency() && next.dependentsOf(entry.name()).isEmpty()) {
          var occupants = work.occupants(entry.name(), entry.agents());
          if (occupants.stream().allMatch(one -> work.isUnedited(one, Optional.of(entry)))) {
            remove(entry.name(), entry.digest(), occupants, "nothing needs it now");
          }
        }
      }
    }
  }

  private void requireAsLocked(Lock current, String name, String wanted) {
    String now = current.named(name).map(LockEntry::digest).orElse("");
    if (!now.equals(wanted)
        && !now.equals(work.lock.named(name).map(LockEntry::digest).orElse(""))) {
      throw overtaken(name);
    }
  }

  private void requireAsSeen(Occupant seen, Occupant now) {
    if (!now.state().equals(seen.state())) {
      throw overtaken(work.scope.shown(seen.folder()));
    }
  }

  private static SkillmoatException overtaken(String what) {
    return new SkillmoatException(
        what + " was changed meanwhile, so nothing was written", "run the command again");
  }

  private static LockEntry entryOf(Proposal proposal) {
    Candidate candidate = proposal.candidate;
    var agents = EnumSet.copyOf(candidate.agents);
    proposal.earlier.ifPresent(old -> agents.addAll(old.agents()));
    return new LockEntry(
        candidate.name,
        candidate.source.withoutSecrets(),
        candidate.revision,
        candidate.skill.digest(),
        proposal.verification().signer().map(Object::toString).orElse(""),
        agents,
        candidate.reason != Reason.TYPED
            && proposal.earlier.map(LockEntry::isDependency).orElse(true),
        proposal.needs(),
        proposal.decision().capabilities().byName());
  }
}
