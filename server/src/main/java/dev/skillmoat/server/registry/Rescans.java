package dev.skillmoat.server.registry;

import dev.skillmoat.registry.Ref;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Journal;
import dev.skillmoat.server.registry.store.Rating;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.storage.Database;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/**
 * Scans stored versions again when the rules or the policy change. The server that started last
 * sets the standard, so that old and new servers do not undo each other's work during an upgrade.
 */
final class Rescans {
  private static final int BATCH = 100;

  private final Registry registry;
  private final Database database;
  private String standard;

  Rescans(Registry registry) {
    this.registry = registry;
    this.database = registry.services.database();
    this.standard = registry.inspector().name();
  }

  void start() {
    announce();
    registry.services.workers().repeat(Duration.ofSeconds(30), "rescanning", this::catchUp);
  }

  private void catchUp() {
    while (!Thread.currentThread().isInterrupted()
        && registry.journal(Journal::state).scannedWith().equals(standard)) {
      if (!standard.equals(registry.inspector().name())) {
        standard = registry.inspector().name();
        announce();
      }
      List<Stored> stale = registry.versions(all -> all.scannedOtherwise(standard, BATCH));
      if (stale.isEmpty()) {
        return;
      }
      Map<Ref, Rating> ratings = new LinkedHashMap<>();
      for (Stored version : stale) {
        Rating rating = rate(version);
        if (Thread.currentThread().isInterrupted()) {
          return;
        }
        ratings.put(version.ref(), rating);
      }
      database.write(db -> keep(db, ratings));
    }
  }

  private boolean keep(Handle db, Map<Ref, Rating> ratings) {
    boolean current = new Journal(db).state().scannedWith().equals(standard);
    if (current) {
      ratings.forEach(new Changes(db)::rate);
    }
    return current;
  }

  private Rating rate(Stored version) {
    try {
      return Rating.of(
          registry.inspector().audit(registry.load(version)), version.ref().name(), standard);
    } catch (JdbiException e) {
      throw e; // not the skill's doing: try again later
    } catch (RuntimeException e) {
      registry.services.log().failure("rescanning " + version.ref(), e);
      Rating last = version.rating();
      return new Rating(
          standard, last.verdict().atLeast(Verdict.REVIEW), last.standing(), last.tokens());
    }
  }

  private void announce() {
    database.write(db -> {
      new Journal(db).setScannedWith(standard);
      return true;
    });
  }
}
