package dev.skillmoat.server.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Grant;
import dev.skillmoat.server.registry.store.Grants;
import dev.skillmoat.server.registry.store.Journal;
import dev.skillmoat.server.registry.store.ReadTokens;
import dev.skillmoat.server.registry.store.Ruling;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.registry.store.Versions;
import dev.skillmoat.server.storage.Database;
import dev.skillmoat.trust.keys.Digests;
import dev.skillmoat.trust.keys.KeyFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.JdbiException;

/** What the operator can do. It works on the database, so servers may be running or not. */
public record Operator(Database database) {
  public List<Grant> grants() {
    return database.read(db -> new Grants(db).all());
  }

  /** Lets a publisher into a namespace, and says whether that is a change. */
  public boolean allow(Applicant applicant) {
    Grant grant = applicant.grant(false);
    return database.write(db -> {
      var grants = new Grants(db);
      if (!applicant.chosen() && grants.all().stream().noneMatch(grant::isSameAs)) {
        Publishers.requireUnshared(grant, grants.all());
      }
      return grants.add(grant);
    });
  }

  /** Takes a publisher out of the chosen namespace, or else of all. What was published stays. */
  public List<Grant> remove(Applicant applicant) {
    return database.write(db -> {
      var grants = new Grants(db);
      List<Grant> removed =
          grants.all().stream()
              .filter(grant -> applicant.signer().covers(grant.signer()))
              .filter(
                  grant -> !applicant.chosen() || grant.namespace().equals(applicant.namespace()))
              .toList();
      removed.forEach(grants::remove);
      return removed;
    });
  }

  public <T> T tokens(Function<ReadTokens, T> change) {
    return database.write(db -> change.apply(new ReadTokens(db)));
  }

  public boolean isPrivate() {
    return database.read(db -> new Journal(db).state().isPrivate());
  }

  /** Approves a digest, takes that back, or revokes it; and says whether that is a change. */
  public boolean rule(LogEntry.Action action, String digest, String reason) {
    LogEntry entry =
        LogEntry.of(action, LogEntry.OPERATOR)
            .about(Ref.ofDigest(Digests.parse(digest)))
            .withReason(Withdrawing.reason(reason));
    return database.write(db -> {
      Ruling ruling = Ruling.on(db, entry.digest());
      if (action == LogEntry.Action.APPROVE && ruling.revoked() != null) {
        throw new SkillmoatException(entry.digest() + " is revoked, which is final");
      }
      boolean changes =
          switch (action) {
            case APPROVE -> ruling.approved() == null;
            case UNAPPROVE -> ruling.approved() != null;
            case REVOKE_DIGEST -> ruling.revoked() == null;
            default -> throw new IllegalArgumentException(action + " is no ruling");
          };
      if (changes) {
        new Changes(db).rule(entry);
      }
      return changes;
    });
  }

  /** The versions that have a digest. */
  public List<Ref> versionsWith(String digest) {
    return database.read(db -> new Versions(db).withDigest(Digests.parse(digest))).stream()
        .map(Stored::ref)
        .toList();
  }

  /**
   * Copies an SQLite database as it is at one moment, into a new file that only its owner reads.
   */
  public void backUp(Path file) {
    if (database.isPostgres()) {
      throw new SkillmoatException("PostgreSQL has its own backups", "use pg_dump");
    }
    if (Files.exists(file)) {
      throw new SkillmoatException(file + " already exists", "a backup is never overwritten");
    }
    KeyFile.createPrivate(file, "");
    try {
      database.read(db -> db.execute("VACUUM INTO ?", file.toAbsolutePath().toString()));
    } catch (JdbiException e) {
      // What was written would pass for a backup.
      var _ = file.toFile().delete();
      throw new SkillmoatException("cannot write " + file + ": " + Database.reason(e));
    }
  }
}
