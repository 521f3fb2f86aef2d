package dev.skillmoat.server.audit;

import dev.skillmoat.audit.certificate.Certificate;
import dev.skillmoat.base.Json;
import dev.skillmoat.server.Workers;
import dev.skillmoat.server.storage.Database;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The stored certificates, as the JSON that was handed out. */
final class Certificates {
  private static final int MAX_LISTED = 100;
  private static final int PRUNED_AT_ONCE = 1000;

  private record Pending(Certificate certificate, CompletableFuture<Boolean> stored) {}

  private final Database database;
  private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
  // One thread, which ends when idle. A virtual one would hold its carrier while the disk syncs.
  private final Executor writer =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().daemon().name("certificates").factory());

  Certificates(Database database) {
    this.database = database;
  }

  /** Returns once it is on disk. Those that arrive during one commit share the next. */
  void store(Certificate certificate) {
    var pending = new Pending(certificate, new CompletableFuture<>());
    queue.add(pending);
    writer.execute(this::commitWaiting);
    Workers.await(pending.stored);
  }

  private void commitWaiting() {
    List<Pending> batch = new ArrayList<>();
    if (queue.drainTo(batch) == 0) {
      return;
    }
    try {
      database.writeBlind(db -> insert(db, batch));
      batch.forEach(pending -> pending.stored.complete(true));
    } catch (RuntimeException | Error e) {
      batch.forEach(pending -> pending.stored.completeExceptionally(e));
    }
  }

  private static int[] insert(Handle db, List<Pending> batch) {
    PreparedBatch rows = db.prepareBatch("INSERT INTO certificates VALUES (?, ?, ?, ?)");
    for (Pending pending : batch) {
      Certificate certificate = pending.certificate;
      rows.bind(0, certificate.id())
          .bind(1, certificate.skillHash())
          .bind(2, certificate.validUntil().getEpochSecond())
          .bind(3, Json.compact(certificate.fields()))
          .add();
    }
    return rows.execute();
  }

  Optional<byte[]> withId(String id) {
    return database.read(db ->
        db.select("SELECT document FROM certificates WHERE certificate_id = ?", id)
            .mapTo(byte[].class)
            .findOne());
  }

  /** The newest first. */
  List<byte[]> forSkill(String skillHash) {
    return database.read(db ->
        db.select(
                """
                SELECT document FROM certificates WHERE skill_hash = ?
                ORDER BY valid_until DESC, certificate_id DESC LIMIT ?
                """,
                skillHash,
                MAX_LISTED)
            .mapTo(byte[].class)
            .list());
  }

  /** Deletes those that have expired, a few at a time so that other writers get their turns. */
  void prune(Instant now) {
    String delete =
        """
        DELETE FROM certificates WHERE certificate_id IN
          (SELECT certificate_id FROM certificates WHERE valid_until < ? LIMIT ?)
        """;
    int deleted;
    do {
      deleted = database.writeBlind(db -> db.execute(delete, now.getEpochSecond(), PRUNED_AT_ONCE));
    } while (deleted == PRUNED_AT_ONCE && !Thread.currentThread().isInterrupted());
  }
}
