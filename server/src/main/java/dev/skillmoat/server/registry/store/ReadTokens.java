package dev.skillmoat.server.registry.store;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.log.LogEntry;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Read tokens. Only their hashes are kept: at 256 random bits, a fast hash is enough. */
public record ReadTokens(Handle db) {
  /** What can be told of a token. */
  public record Issued(String name, Instant createdAt) {}

  public boolean accepts(String token) {
    return db.select("SELECT 1 FROM read_tokens WHERE hash = ?", Sha256.hex(token))
        .map((_, _) -> true)
        .findOne()
        .isPresent();
  }

  public List<Issued> all() {
    return db.select("SELECT name, created_at FROM read_tokens ORDER BY name")
        .map((row, _) -> new Issued(row.getString(1), Instant.ofEpochSecond(row.getLong(2))))
        .list();
  }

  /** Makes a token, and with it makes the registry private. */
  public String create(String name) {
    byte[] secret = new byte[32];
    new SecureRandom().nextBytes(secret);
    String token = "smt_" + HexFormat.of().formatHex(secret);
    if (db.execute(
            "INSERT INTO read_tokens VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            name,
            Sha256.hex(token),
            Instant.now().getEpochSecond())
        == 0) {
      throw new SkillmoatException(
          "there is already a token named " + name, "revoke it, or choose another name");
    }
    log(LogEntry.Action.CREATE_TOKEN, name);
    new Journal(db).setPrivate(true);
    return token;
  }

  /** Says whether there was such a token. The registry stays private, even with none left. */
  public boolean revoke(String name) {
    boolean found = db.execute("DELETE FROM read_tokens WHERE name = ?", name) > 0;
    if (found) {
      log(LogEntry.Action.REVOKE_TOKEN, name);
    }
    return found;
  }

  /** Lets anyone read, and says whether that is a change. */
  public boolean makePublic() {
    var journal = new Journal(db);
    boolean wasPrivate = journal.state().isPrivate();
    if (wasPrivate) {
      log(LogEntry.Action.MAKE_PUBLIC, "");
      journal.setPrivate(false);
    }
    return wasPrivate;
  }

  private void log(LogEntry.Action action, String name) {
    new Journal(db).append(LogEntry.of(action, LogEntry.OPERATOR).withSubject(name));
  }
}
