/**
 * The registry: who may change it, what it accepts, and its API.
 *
 * <p>The server takes nothing on a client's word. It checks each request's signature, works out the
 * digest, verifies the skill's signature and scans the skill. It accepts a change in one
 * transaction with its log entry, and answers only when that is on disk.
 */
@NullMarked
package dev.skillmoat.server.registry;

import org.jspecify.annotations.NullMarked;
