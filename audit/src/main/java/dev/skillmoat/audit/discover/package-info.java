/**
 * Audits a listing of skills and ranks it, best first.
 *
 * <p>An agent reads the result, so it repeats nothing of a flagged listing, no description of a
 * flagged skill, and no words of a remote server. Entries are audited side by side, and one that is
 * slow or broken fails alone.
 */
@NullMarked
package dev.skillmoat.audit.discover;

import org.jspecify.annotations.NullMarked;
