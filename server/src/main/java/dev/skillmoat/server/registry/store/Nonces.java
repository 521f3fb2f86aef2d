package dev.skillmoat.server.registry.store;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.trust.bundle.Signer;
import java.time.Duration;
import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** The nonces of signed requests, each of which works once. */
public record Nonces(Handle db) {
  /** Far longer than a request stays fresh, so that servers' clocks need not agree closely. */
  private static final Duration KEPT = Duration.ofDays(1);

  /** Says whether this is its first use. */
  public boolean use(Signer signer, String nonce) {
    return db.execute(
            "INSERT INTO nonces VALUES (?, ?) ON CONFLICT DO NOTHING",
            Sha256.hex(signer + " " + nonce),
            Instant.now().getEpochSecond())
        > 0;
  }

  public int prune(Instant now) {
    return db.execute("DELETE FROM nonces WHERE used_at < ?", now.minus(KEPT).getEpochSecond());
  }
}
