package dev.skillmoat.server.registry.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.certificate.SigningKey;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogKey;
import dev.skillmoat.registry.log.Merkle;
import dev.skillmoat.registry.log.MerkleTree;
import dev.skillmoat.server.registry.store.Journal;
import dev.skillmoat.server.registry.store.Versions;
import dev.skillmoat.server.storage.Database;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jdbi.v3.core.Handle;

/** Keeps the log's tree and the catalog level with the database. */
public final class Follower {
  private static final int BATCH = 10_000;

  private final Database database;
  private final SigningKey secret;
  private final LogKey key;
  private final Lock catchingUp = new ReentrantLock();
  private volatile Snapshot last;

  public Follower(Database database, SigningKey secret) {
    this.database = database;
    this.secret = secret;
    this.key = LogKey.of(secret.publicKey());
    this.last = database.read(db -> advance(db, new Journal(db).state(), blank()));
  }

  /** All that is committed. In a transaction, call it before changing anything. */
  public Snapshot now() {
    return database.read(db -> {
      Snapshot known = last;
      return new Journal(db).state().revision() == known.revision() ? known : catchUp(db);
    });
  }

  private Snapshot catchUp(Handle db) {
    catchingUp.lock();
    try {
      Journal.State state = new Journal(db).state();
      Snapshot known = last;
      if (state.revision() != known.revision()) {
        known = advance(db, state, continues(db, state, known) ? known : blank());
        last = known;
      }
      return known;
    } finally {
      catchingUp.unlock();
    }
  }

  /** False after a restore, when what is in memory is no longer the database's past. */
  private static boolean continues(Handle db, Journal.State state, Snapshot known) {
    long size = known.tree().size();
    return state.revision() > known.revision()
        && state.logSize() >= size
        && new Journal(db)
            .lines(size - 1, size).stream()
                .allMatch(line -> Arrays.equals(hash(line), known.tree().leafHash(line.index())));
  }

  private Snapshot advance(Handle db, Journal.State state, Snapshot known) {
    MerkleTree tree = known.tree();
    while (tree.size() < state.logSize()) {
      long start = tree.size();
      long end = Math.min(start + BATCH, state.logSize());
      List<Journal.Line> lines = new Journal(db).lines(start, end);
      if (lines.size() != end - start) {
        throw new SkillmoatException(
            "the registry's log has lost entries from its database", "restore a backup");
      }
      lines.forEach(line -> tree.append(hash(line)));
    }
    known.catalog().update(new Versions(db).changedSince(known.revision()));
    Checkpoint checkpoint = key.sign(tree.size(), tree.root(tree.size()), secret::sign);
    return new Snapshot(
        state.revision(), state.isPrivate(), key, checkpoint, tree, known.catalog());
  }

  private Snapshot blank() {
    return new Snapshot(-1, true, key, new Checkpoint(0, "", ""), new MerkleTree(), new Catalog());
  }

  private static byte[] hash(Journal.Line line) {
    return Merkle.leafHash(line.text().getBytes(UTF_8));
  }
}
