/**
 * Brings out what is in a text but not in plain sight: invisible characters, encodings and keys.
 */
@NullMarked
package dev.skillmoat.scan.hidden;

import org.jspecify.annotations.NullMarked;
