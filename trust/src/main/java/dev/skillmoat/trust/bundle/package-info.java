/**
 * Signs any bytes into a Sigstore bundle, and says who signed one. Nothing here knows what a skill
 * is, or whom the user trusts.
 *
 * <p>A bundle is keyless (a short-lived certificate and a log entry), or made with a key, or, for
 * attestations only, made under a private certificate chain. Checking needs no network. Only the
 * classes named {@code Keyless...} touch sigstore-java, which takes a second to load.
 */
@NullMarked
package dev.skillmoat.trust.bundle;

import org.jspecify.annotations.NullMarked;
