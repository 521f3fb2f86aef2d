package dev.skillmoat.server.registry.store;

import dev.skillmoat.registry.log.LogEntry;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The log's entries, and the state that tells servers when something has changed. */
public record Journal(Handle db) {
  /** The registry at one moment. */
  public record State(long revision, long logSize, boolean isPrivate, String scannedWith) {}

  /** An entry's place, and its exact text. */
  public record Line(long index, String text) {}

  private static final Set<LogEntry.Action> WITHDRAWALS =
      Set.of(
          LogEntry.Action.YANK,
          LogEntry.Action.UNYANK,
          LogEntry.Action.REVOKE,
          LogEntry.Action.REVOKE_DIGEST);

  public State state() {
    return db.select("SELECT revision, log_size, needs_token, scanned_with FROM registry_state")
        .map((row, _) ->
            new State(row.getLong(1), row.getLong(2), row.getBoolean(3), row.getString(4)))
        .one();
  }

  /** Adds an entry, and gives its index. */
  public long append(LogEntry entry) {
    long index = state().logSize();
    db.execute(
        "INSERT INTO log_entries VALUES (?, ?, ?)",
        index,
        entry.text(),
        WITHDRAWALS.contains(entry.action()));
    db.execute("UPDATE registry_state SET log_size = log_size + 1, revision = revision + 1");
    return index;
  }

  public List<Line> lines(long start, long end) {
    return lines("log_index >= ? AND log_index < ? ORDER BY log_index", start, end);
  }

  /** The first yanks and revocations in that range. */
  public List<Line> withdrawals(long start, long end, int limit) {
    return lines(
        "withdrawal = ? AND log_index >= ? AND log_index < ? ORDER BY log_index LIMIT ?",
        true,
        start,
        end,
        limit);
  }

  public void setPrivate(boolean needsToken) {
    db.execute("UPDATE registry_state SET needs_token = ?, revision = revision + 1", needsToken);
  }

  public void setScannedWith(String scanner) {
    db.execute("UPDATE registry_state SET scanned_with = ?", scanner);
  }

  private List<Line> lines(String condition, Object... values) {
    return db.select("SELECT log_index, entry FROM log_entries WHERE " + condition, values)
        .map((row, _) -> new Line(row.getLong(1), row.getString(2)))
        .list();
  }
}
