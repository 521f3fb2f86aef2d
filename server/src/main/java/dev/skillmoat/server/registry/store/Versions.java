package dev.skillmoat.server.registry.store;

import dev.skillmoat.registry.Ref;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.ResultIterable;

/** Reads published versions. */
public record Versions(Handle db) {
  private static final String NEWEST = "JOIN skills s ON s.newest = v.log_index ";

  /** The version that a reference with a namespace, name and version points at. */
  public Optional<Stored> exactly(Ref ref) {
    return query(
            "WHERE v.namespace = ? AND v.name = ? AND v.version = ?",
            ref.namespace(),
            ref.name(),
            ref.version())
        .findOne();
  }

  /** A skill's newest version on offer or, if there is none, its newest. */
  public Optional<Stored> newest(Ref skill) {
    return query(NEWEST + "WHERE s.namespace = ? AND s.name = ?", skill.namespace(), skill.name())
        .findOne();
  }

  /** The newest version of a skill that the well-known index can list. */
  public Optional<Stored> newestForIndex(Ref skill) {
    return all(skill).stream().filter(Stored::belongsInIndex).max(Stored.NEWEST_LAST);
  }

  /** A skill's versions, highest first. */
  public List<Stored> all(Ref skill) {
    return query("WHERE v.namespace = ? AND v.name = ?", skill.namespace(), skill.name())
        .list()
        .stream()
        .map(version -> Map.entry(version.order(), version))
        .sorted(Map.Entry.comparingByKey(VersionOrder.LOWEST_FIRST.reversed()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** The versions that have a digest, oldest first. */
  public List<Stored> withDigest(String digest) {
    return query("WHERE v.digest = ? ORDER BY v.log_index", digest).list();
  }

  /** Versions in the order of the log. */
  public List<Stored> from(long logIndex, int limit) {
    return query("WHERE v.log_index >= ? ORDER BY v.log_index LIMIT ?", logIndex, limit).list();
  }

  /** Some versions that another rule set or policy judged. */
  public List<Stored> scannedOtherwise(String scannedWith, int limit) {
    // An index serves two ranges, but not "<>".
    return query(
            "WHERE v.scanned_with < ? OR v.scanned_with > ? LIMIT ?",
            scannedWith,
            scannedWith,
            limit)
        .list();
  }

  /** The newest version of each skill that has changed since a revision. */
  public List<Stored> changedSince(long revision) {
    return query(NEWEST + "WHERE s.revision > ?", revision).list();
  }

  /** A version's files as a tar.gz, with its signatures or without. */
  public byte[] archive(Stored version, boolean signed) {
    return db.select(
            """
            SELECT c.packed, s.packed FROM versions v
            JOIN contents c ON c.digest = v.digest AND c.run_bits = v.run_bits
            JOIN signatures s ON s.log_index = v.log_index
            WHERE v.log_index = ?
            """,
            version.release().logIndex())
        .map((row, _) ->
            Parcel.joined(row.getBytes(1), signed ? row.getBytes(2) : Parcel.NO_SIGNATURES))
        .one();
  }

  private ResultIterable<Stored> query(String rest, Object... values) {
    return db.select(Stored.SELECT + rest, values).map((row, _) -> Stored.of(row));
  }
}
