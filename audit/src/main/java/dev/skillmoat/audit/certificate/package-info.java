/**
 * Signed statements of what an audit found.
 *
 * <p>A certificate is a JSON object. Its {@code signature} is Ed25519 over the rest of it, as UTF-8
 * JSON with sorted keys and no spaces, so any changed, added or dropped field fails it.
 */
@NullMarked
package dev.skillmoat.audit.certificate;

import org.jspecify.annotations.NullMarked;
