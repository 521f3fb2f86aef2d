/**
 * The one server: {@code Server.start(settings, log)}.
 *
 * <p>Each area is a package that takes the shared {@link dev.skillmoat.server.Services} and adds
 * its routes in {@code Server.mount}. All state is in the database, so any number of servers can
 * share one. An option is one constant of {@link dev.skillmoat.server.Setting}.
 */
@NullMarked
package dev.skillmoat.server;

import org.jspecify.annotations.NullMarked;
