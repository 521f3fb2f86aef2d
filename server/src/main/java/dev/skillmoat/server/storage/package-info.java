/**
 * The database, SQLite or PostgreSQL, and the signing keys in it.
 *
 * <p>One set of queries serves both. The schema is the numbered files under {@code db/migration},
 * where {@code ${bytes}} stands for the binary type; what only one engine can say goes under {@code
 * db/sqlite} and {@code db/postgresql}, with the same number. A released migration never changes,
 * and a database that a newer release has migrated is refused.
 */
@NullMarked
package dev.skillmoat.server.storage;

import org.jspecify.annotations.NullMarked;
