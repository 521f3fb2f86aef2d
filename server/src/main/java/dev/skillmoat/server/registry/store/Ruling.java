package dev.skillmoat.server.registry.store;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The operator's reasons for approving a digest and for revoking it, where there are any. */
public record Ruling(@Nullable String approved, @Nullable String revoked) {
  public static Ruling on(Handle db, String digest) {
    return db.select("SELECT approved, revoked FROM rulings WHERE digest = ?", digest)
        .map((row, _) -> new Ruling(row.getString(1), row.getString(2)))
        .findOne()
        .orElse(new Ruling(null, null));
  }
}
