package dev.skillmoat.registry;

import dev.skillmoat.registry.log.LogEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A registry's yanks and revocations, each proven to be in its log. */
public final class Withdrawals {
  private final Map<String, LogEntry> revoked = new LinkedHashMap<>();
  private final Map<String, LogEntry> yanked = new LinkedHashMap<>();

  Withdrawals() {}

  /** Takes the log's next entry. */
  void add(LogEntry entry) {
    switch (entry.action()) {
      case YANK -> yanked.put(entry.ref().inFull(), entry);
      case UNYANK -> yanked.remove(entry.ref().inFull());
      case REVOKE, REVOKE_DIGEST -> revoked.putIfAbsent(entry.ref().inFull(), entry);
      default -> {}
    }
  }

  /**
   * What revokes a version: the operator's entry for its digest, or its owner's for that version.
   * Anyone can publish a copy of a skill, so another owner's revocation of the same bytes is none.
   */
  public Optional<LogEntry> revocationOf(Ref version) {
    return Optional.ofNullable(
        revoked.getOrDefault(version.digest(), revoked.get(version.inFull())));
  }

  /** The yank in force for a version, whose every part is given. */
  public Optional<LogEntry> yankOf(Ref version) {
    return Optional.ofNullable(yanked.get(version.inFull()));
  }

  /** The operator's revocations, which hold for a digest under any name. */
  public List<LogEntry> revokedDigests() {
    return revoked.values().stream()
        .filter(entry -> entry.action() == LogEntry.Action.REVOKE_DIGEST)
        .toList();
  }

  /** Every revocation and yank in force. */
  public List<LogEntry> all() {
    return Stream.concat(revoked.values().stream(), yanked.values().stream()).toList();
  }
}
