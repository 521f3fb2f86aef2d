/**
 * The well-known index, {@code BASE/.well-known/agent-skills/index.json}, by which any site lists
 * its skills.
 *
 * <p>All in an index is a stranger's word. Its URLs keep the standing of the index's own only
 * within the same origin, a download must match its listed digest, and a broken entry fails alone,
 * when it is downloaded.
 */
@NullMarked
package dev.skillmoat.registry.index;

import org.jspecify.annotations.NullMarked;
