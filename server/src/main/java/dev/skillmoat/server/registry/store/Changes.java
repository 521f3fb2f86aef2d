package dev.skillmoat.server.registry.store;

import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.scan.Verdict;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Changes versions, each with its log entry, and keeps every skill's newest version right. */
public record Changes(Handle db) {
  /** Stores the version that a {@code publish} entry describes. */
  public Stored publish(
      LogEntry entry, Parcel parcel, Rating rating, String description, boolean fitsIndex) {
    long index = new Journal(db).append(entry);
    db.execute(
        "INSERT INTO contents VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        entry.digest(),
        parcel.runBits,
        parcel.contents);
    // Another zlib may have packed the contents that were there already.
    byte[] contents =
        db.select(
                "SELECT packed FROM contents WHERE digest = ? AND run_bits = ?",
                entry.digest(),
                parcel.runBits)
            .map((row, _) -> row.getBytes(1))
            .one();
    Standing standing = rating.standing();
    db.execute(
        "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?, ?, ?, ?, ?, ?)",
        index,
        entry.namespace(),
        entry.name(),
        entry.version(),
        entry.digest(),
        parcel.runBits,
        entry.by(),
        entry.time(),
        description,
        Sha256.hex(Parcel.joined(contents, parcel.signatures)),
        fitsIndex,
        rating.scannedWith(),
        rating.verdict().name(),
        standing.verdict().name(),
        standing.score(),
        standing.density().name(),
        standing.criticalFindings(),
        rating.tokens());
    db.execute("INSERT INTO signatures VALUES (?, ?)", index, parcel.signatures);
    var versions = new Versions(db);
    Stored added = versions.exactly(entry.ref()).orElseThrow();
    Optional<Stored> newest = versions.newest(entry.ref());
    if (newest.isEmpty() || Stored.NEWEST_LAST.compare(added, newest.get()) > 0) {
      setNewest(added);
    }
    return added;
  }

  /** Carries out an owner's {@code yank}, {@code unyank} or {@code revoke} entry. */
  public void withdraw(Stored version, LogEntry entry) {
    new Journal(db).append(entry);
    String column = entry.action() == LogEntry.Action.REVOKE ? "revoked" : "yanked";
    db.createUpdate("UPDATE versions SET " + column + " = ? WHERE log_index = ?")
        .bind(0, entry.action() == LogEntry.Action.UNYANK ? null : entry.reason())
        .bind(1, version.release().logIndex())
        .execute();
    chooseNewest(version.ref());
  }

  /** Carries out the operator's {@code approve}, {@code unapprove} or {@code revoke-digest}. */
  public void rule(LogEntry entry) {
    new Journal(db).append(entry);
    db.execute("INSERT INTO rulings (digest) VALUES (?) ON CONFLICT DO NOTHING", entry.digest());
    String column = entry.action() == LogEntry.Action.REVOKE_DIGEST ? "revoked" : "approved";
    db.createUpdate("UPDATE rulings SET " + column + " = ? WHERE digest = ?")
        .bind(0, entry.action() == LogEntry.Action.UNAPPROVE ? null : entry.reason())
        .bind(1, entry.digest())
        .execute();
    Set<String> done = new HashSet<>();
    for (Stored version : new Versions(db).withDigest(entry.digest())) {
      if (done.add(version.ref().skill())) {
        chooseNewest(version.ref());
      }
    }
  }

  /** Keeps a new scan's result, and logs the verdict if that has changed. */
  public void rate(Ref ref, Rating rating) {
    var versions = new Versions(db);
    Stored version = versions.exactly(ref).orElseThrow();
    Standing standing = rating.standing();
    db.execute(
        """
        UPDATE versions SET scanned_with = ?, verdict = ?, audit_verdict = ?, score = ?,
          density = ?, critical = ?, tokens = ?
        WHERE log_index = ?
        """,
        rating.scannedWith(),
        rating.verdict().name(),
        standing.verdict().name(),
        standing.score(),
        standing.density().name(),
        standing.criticalFindings(),
        rating.tokens(),
        version.release().logIndex());
    Verdict before = version.rating().verdict();
    if (before == rating.verdict()) {
      setNewest(versions.newest(ref).orElseThrow());
      return;
    }
    LogEntry entry = LogEntry.of(LogEntry.Action.VERDICT, LogEntry.SCANNER).about(ref);
    String reason = "was " + before + "; scanned with " + rating.scannedWith();
    new Journal(db).append(entry.withVerdict(rating.verdict().toString()).withReason(reason));
    chooseNewest(ref);
  }

  private void chooseNewest(Ref skill) {
    setNewest(Collections.max(new Versions(db).all(skill), Stored.NEWEST_LAST));
  }

  private void setNewest(Stored version) {
    db.execute("UPDATE registry_state SET revision = revision + 1");
    db.execute(
        """
        INSERT INTO skills VALUES (?, ?, ?, (SELECT revision FROM registry_state))
        ON CONFLICT (namespace, name)
        DO UPDATE SET newest = excluded.newest, revision = excluded.revision
        """,
        version.ref().namespace(),
        version.ref().name(),
        version.release().logIndex());
  }
}
