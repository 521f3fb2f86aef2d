package dev.skillmoat.server.storage;

import dev.skillmoat.audit.certificate.PublishedKey;
import dev.skillmoat.audit.certificate.SigningKey;
import dev.skillmoat.base.SkillmoatException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The signing keys, kept in the database so that all servers on it share them. */
public final class Keyring {
  private static final String CERTIFICATES = "certificates";

  private final Database database;
  private final SigningKey active;

  private Keyring(Database database, SigningKey active) {
    this.database = database;
    this.active = active;
  }

  /** Signs with the given key, whose secret is not stored, or else with the database's own. */
  public static Keyring open(Database database, Optional<SigningKey> given, boolean rotate) {
    if (given.isPresent() && rotate) {
      throw new SkillmoatException(
          "--rotate-key cannot replace " + SigningKey.KEY_VARIABLE, "set it to a new key instead");
    }
    SigningKey active =
        database.write(db -> {
          if (rotate || given.isPresent()) {
            db.execute("UPDATE signing_keys SET seed = NULL WHERE purpose = ?", CERTIFICATES);
          }
          given.ifPresent(key -> publish(db, key, CERTIFICATES, null));
          return given.orElseGet(() -> kept(db, CERTIFICATES));
        });
    return new Keyring(database, active);
  }

  /** The key that signs certificates. */
  public SigningKey active() {
    return active;
  }

  /** A key for another purpose, made at first use and never rotated, since clients pin it. */
  public SigningKey permanent(String purpose) {
    return database.write(db -> kept(db, purpose));
  }

  /** Every key that has signed certificates: the active one, then the others, newest first. */
  public List<PublishedKey> published() {
    return database.read(db ->
        db.select(
                """
                SELECT key_id, public_key, created_at FROM signing_keys WHERE purpose = ?
                ORDER BY key_id = ? DESC, created_at DESC, key_id
                """,
                CERTIFICATES,
                active.id())
            .map((row, _) ->
                new PublishedKey(
                    row.getString("key_id"),
                    row.getString("public_key"),
                    row.getString("key_id").equals(active.id()) ? "active" : "retired",
                    Instant.ofEpochSecond(row.getLong("created_at")).toString()))
            .list());
  }

  private static SigningKey kept(Handle db, String purpose) {
    return db.select(
            "SELECT key_id, seed FROM signing_keys WHERE purpose = ? AND seed IS NOT NULL", purpose)
        .map((row, _) -> new SigningKey(row.getString("key_id"), row.getBytes("seed")))
        .findOne()
        .orElseGet(() -> {
          SigningKey key = SigningKey.generate();
          publish(db, key, purpose, key.seed());
          return key;
        });
  }

  private static void publish(Handle db, SigningKey key, String purpose, byte @Nullable [] seed) {
    String publicKey = Base64.getEncoder().encodeToString(key.publicKey());
    Optional<String> known =
        db.select("SELECT public_key FROM signing_keys WHERE key_id = ?", key.id())
            .mapTo(String.class)
            .findOne();
    if (known.isEmpty()) {
      db.createUpdate("INSERT INTO signing_keys VALUES (?, ?, ?, ?, ?)")
          .bind(0, key.id())
          .bind(1, purpose)
          .bind(2, publicKey)
          .bind(3, seed)
          .bind(4, Instant.now().getEpochSecond())
          .execute();
    } else if (!known.get().equals(publicKey)) {
      throw new SkillmoatException(
          "the key id \"" + key.id() + "\" already names another key",
          "give the new key a new "
              + SigningKey.ID_VARIABLE
              + ", so old certificates still verify");
    }
  }
}
