package dev.skillmoat.install;

import static java.util.stream.Collectors.toSet;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Withdrawals;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.trust.store.Revocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Brings registries' revocations into the trust store, and notes their yanks. */
record Recalls(Workspace work, Finder finder) {
  /** Gives a failure for each entry whose registry could not be asked. */
  List<Outcome> fetch() {
    Map<String, List<LockEntry>> byRegistry = new TreeMap<>();
    for (LockEntry entry : work.lock.entries()) {
      if (entry.source().kind() == Source.Kind.REGISTRY) {
        byRegistry.computeIfAbsent(entry.source().location(), _ -> new ArrayList<>()).add(entry);
      }
    }
    List<Outcome> failures = new ArrayList<>();
    List<Revocation> revocations = new ArrayList<>();
    for (List<LockEntry> entries : byRegistry.values()) {
      try {
        ask(entries, revocations);
      } catch (SkillmoatException e) {
        entries.forEach(entry -> failures.add(Outcome.of(entry.name(), e)));
      }
    }
    Set<String> known = work.store.revocations().stream().map(Revocation::digest).collect(toSet());
    revocations.removeIf(revocation -> known.contains(revocation.digest()));
    if (!revocations.isEmpty()) {
      work.storeFile.update(store -> store.withRevocations(revocations));
    }
    return failures;
  }

  private void ask(List<LockEntry> entries, List<Revocation> revocations) {
    Source registry = entries.getFirst().source();
    Withdrawals withdrawals = finder.registryOf(registry).withdrawals();
    // A registry that only a lock file names has a say on nothing but the entries that name it.
    List<LogEntry> revoked =
        new ArrayList<>(finder.isTyped(registry) ? withdrawals.revokedDigests() : List.of());
    for (LockEntry entry : entries) {
      Ref version =
          Ref.parse(entry.source().path() + "@" + entry.revision() + "@" + entry.digest());
      withdrawals.revocationOf(version).ifPresent(revoked::add);
      work.notes.keepYanked(entry, withdrawals.yankOf(version).isPresent());
    }
    for (LogEntry entry : revoked) {
      String reason = entry.reason().isEmpty() ? "" : ": " + entry.reason();
      revocations.add(Revocation.ofDigest(entry.digest(), "by " + registry.location() + reason));
    }
  }
}
