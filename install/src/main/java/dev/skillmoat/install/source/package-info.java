/**
 * Where skills come from: a folder or archive, a git repository, a URL, a well-known index or a
 * registry.
 *
 * <p>{@link dev.skillmoat.install.source.Notation} reads what a user types into a {@link
 * dev.skillmoat.install.source.Source}, without the network. {@link
 * dev.skillmoat.install.source.Sources} fetches one, each remote thing at most once, and judges
 * nothing. A source that the user did not type is fetched under the rules for strangers' URLs.
 */
@NullMarked
package dev.skillmoat.install.source;

import org.jspecify.annotations.NullMarked;
