package dev.skillmoat.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The server's database, migrated to this release. Other processes may have it open too. */
public final class Database implements AutoCloseable {
  private static final String TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('skillmoat'))";

  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final boolean postgres;
  // Waiting here is quicker than SQLite's polling, and holds no connection.
  private final Lock turn = new ReentrantLock(true);

  private Database(HikariConfig connections, boolean postgres, String name) {
    this.postgres = postgres;
    try {
      pool = new HikariDataSource(connections);
    } catch (PoolInitializationException e) {
      throw cannotOpen(name, e);
    }
    jdbi = Jdbi.create(pool);
    try {
      migrate(name);
    } catch (FlywayException | SkillmoatException e) {
      pool.close();
      throw e instanceof SkillmoatException refusal ? refusal : cannotOpen(name, e);
    }
  }

  public static Database open(Settings settings) {
    if (settings.has(Setting.DATABASE)) {
      return new Database(Connections.toPostgres(settings), true, "the PostgreSQL database");
    }
    Path file = sqliteFile(settings);
    return new Database(Connections.toSqlite(file), false, file.toString());
  }

  public static Path sqliteFile(Settings settings) {
    return settings.dataFolder().resolve("skillmoat.db");
  }

  /** Runs queries, each of which sees all that was committed before it. */
  public <T extends @Nullable Object> T read(Function<Handle, T> queries) {
    return jdbi.withHandle(queries::apply);
  }

  /**
   * Runs a transaction that is on disk when this returns. Such transactions take turns, across all
   * servers, so what one reads stays true until it commits. A nested call joins the outer one.
   */
  public <T extends @Nullable Object> T write(Function<Handle, T> changes) {
    turn.lock();
    try {
      return jdbi.inTransaction(db -> {
        if (postgres) {
          db.execute(TAKE_TURN);
        }
        return changes.apply(db);
      });
    } finally {
      turn.unlock();
    }
  }

  /**
   * As {@link #write}, for changes that rest on nothing read: PostgreSQL runs them side by side.
   */
  public <T extends @Nullable Object> T writeBlind(Function<Handle, T> changes) {
    return postgres ? jdbi.inTransaction(changes::apply) : write(changes);
  }

  public boolean isPostgres() {
    return postgres;
  }

  @Override
  public void close() {
    pool.close();
  }

  private void migrate(String name) {
    Flyway flyway =
        Flyway.configure(Database.class.getClassLoader())
            .dataSource(pool)
            .locations("db/migration", postgres ? "db/postgresql" : "db/sqlite")
            .placeholders(Map.of("bytes", postgres ? "BYTEA" : "BLOB"))
            .load();
    for (MigrationInfo migration : flyway.info().applied()) {
      if (!migration.getState().isResolved()) {
        throw new SkillmoatException(
            name + " has schema version " + migration.getVersion() + ", from a newer Skillmoat",
            "upgrade Skillmoat, or restore a backup from before that upgrade");
      }
    }
    flyway.migrate();
  }

  private static SkillmoatException cannotOpen(String name, RuntimeException e) {
    return new SkillmoatException("cannot open " + name + ": " + reason(e));
  }

  /** The first line of what the driver said. */
  public static String reason(RuntimeException failure) {
    Throwable cause = failure.getCause() == null ? failure : failure.getCause();
    return String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
  }
}
