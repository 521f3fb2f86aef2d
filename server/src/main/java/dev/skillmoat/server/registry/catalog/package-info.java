/**
 * What a server keeps in memory: the log's hashes, and each skill's newest version with the indexes
 * for search and for names. It is only a cache. Each request first asks the database for its
 * revision, so a change by any server, or by {@code admin}, shows in the very next answer.
 */
@NullMarked
package dev.skillmoat.server.registry.catalog;

import org.jspecify.annotations.NullMarked;
