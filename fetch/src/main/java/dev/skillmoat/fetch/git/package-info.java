/**
 * Reads skills from git repositories. Nothing is checked out, so no hook, filter or submodule runs,
 * and the bytes are those that were committed.
 *
 * <p>A repository on disk is read in place, with no git program: its settings may be a stranger's.
 * A remote one is fetched by the user's own {@code git}, which has their credentials, into a bare
 * repository that is then deleted. The rules of {@link dev.skillmoat.fetch} hold: a stranger's URL
 * must be HTTPS or SSH to a public host, and git follows no redirect by itself.
 */
@NullMarked
package dev.skillmoat.fetch.git;

import org.jspecify.annotations.NullMarked;
