package dev.skillmoat.registry;

import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.trust.bundle.Signer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a log's entries add up to. It refuses an entry that the earlier ones do not allow. */
final class Replay {
  /** A version as the log has it, and the last entry that concerned it. */
  private static final class Logged {
    final LogEntry published;
    final long index;
    String verdict;
    long changed;

    Logged(LogEntry published, long index) {
      this.published = published;
      this.index = index;
      this.verdict = published.verdict();
      this.changed = index;
    }
  }

  final Withdrawals withdrawals = new Withdrawals();
  private final Map<String, Logged> versions = new LinkedHashMap<>();
  private final Map<String, Set<String>> owners = new HashMap<>();
  private final Set<String> approved = new HashSet<>();
  private final Map<String, Long> ruledAt = new HashMap<>();

  /** Takes the next entry, and says what is wrong with it, if anything. */
  Optional<String> add(long index, LogEntry entry) {
    withdrawals.add(entry);
    switch (entry.action()) {
      case ALLOW_PUBLISHER -> ownersOf(entry).add(entry.subject());
      case REMOVE_PUBLISHER -> ownersOf(entry).remove(entry.subject());
      case APPROVE -> approved.add(entry.digest());
      case UNAPPROVE -> approved.remove(entry.digest());
      case PUBLISH, YANK, UNYANK, REVOKE, VERDICT -> {
        return addToVersion(index, entry);
      }
      case REVOKE_DIGEST, CREATE_TOKEN, REVOKE_TOKEN, MAKE_PUBLIC -> {}
    }
    ruledAt.put(entry.digest(), index);
    return Optional.empty();
  }

  private Optional<String> addToVersion(long index, LogEntry entry) {
    Signer by = Signer.parse(entry.by());
    if (entry.action() != LogEntry.Action.VERDICT
        && ownersOf(entry).stream().noneMatch(owner -> Signer.parse(owner).covers(by))) {
      return Optional.of("is by " + by + ", who was no publisher of " + entry.namespace());
    }
    Logged version = versions.get(entry.ref().toString());
    if (entry.action() == LogEntry.Action.PUBLISH) {
      versions.put(entry.ref().toString(), new Logged(entry, index));
      return version == null
          ? Optional.empty()
          : Optional.of("publishes " + entry.ref() + " a second time");
    }
    if (version == null || !version.published.digest().equals(entry.digest())) {
      return Optional.of("is about " + entry.ref() + ", which was not published");
    }
    version.changed = index;
    version.verdict = entry.verdict().isEmpty() ? version.verdict : entry.verdict();
    return Optional.empty();
  }

  /**
   * Whether the log says the same of a version. What changed from {@code settled} on may differ.
   */
  boolean agreesWith(Release listed, Withdrawals announced, long settled) {
    Ref ref = listed.ref();
    Logged logged = versions.get(ref.toString());
    if (logged == null
        || !logged.published.digest().equals(ref.digest())
        || !logged.published.by().equals(listed.signer())
        || logged.index != listed.logIndex()) {
      return false;
    }
    return Math.max(logged.changed, ruledAt.getOrDefault(ref.digest(), 0L)) >= settled
        || (logged.verdict.equals(listed.verdict())
            && status(logged) == listed.status()
            && withdrawals.revocationOf(ref).equals(announced.revocationOf(ref))
            && withdrawals.yankOf(ref).equals(announced.yankOf(ref)));
  }

  /** The first version or revoked digest, logged before {@code settled}, that was left out. */
  Optional<Ref> missingFrom(Set<String> listed, Withdrawals announced, long settled) {
    Stream<Ref> unlisted =
        versions.values().stream()
            .filter(logged -> logged.index < settled)
            .map(logged -> logged.published.ref())
            .filter(ref -> !listed.contains(ref.toString()));
    Stream<Ref> unannounced =
        withdrawals.revokedDigests().stream()
            .map(LogEntry::ref)
            .filter(ref -> ruledAt.getOrDefault(ref.digest(), 0L) < settled)
            .filter(ref -> announced.revocationOf(ref).isEmpty());
    return Stream.concat(unlisted, unannounced).findFirst();
  }

  int versions() {
    return versions.size();
  }

  private Release.Status status(Logged logged) {
    Ref ref = logged.published.ref();
    return Release.Status.of(
        withdrawals.revocationOf(ref).isPresent(),
        logged.verdict.equals("blocked") && !approved.contains(ref.digest()),
        withdrawals.yankOf(ref).isPresent());
  }

  private Set<String> ownersOf(LogEntry entry) {
    return owners.computeIfAbsent(entry.namespace(), _ -> new HashSet<>());
  }
}
