/**
 * What the user has decided: whom they trust, which bytes they approved, which folders are their
 * own, and what they have revoked.
 *
 * <p>The store is one JSON file that people may edit. One that is missing is empty; one that is
 * damaged, has an unknown key or is of a newer schema is an error, and is never overwritten.
 * Reading it loads no cryptography but SHA-256.
 */
@NullMarked
package dev.skillmoat.trust.store;

import org.jspecify.annotations.NullMarked;
