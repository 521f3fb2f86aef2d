/**
 * The registry's tables, in SQL that SQLite and PostgreSQL both take. Each class wraps a handle.
 *
 * <p>Every change runs in {@code Database.write} and adds its log entry there, through {@link
 * dev.skillmoat.server.registry.store.Journal}, so there is never one without the other.
 */
@NullMarked
package dev.skillmoat.server.registry.store;

import org.jspecify.annotations.NullMarked;
