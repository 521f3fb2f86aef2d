/**
 * Prose as behaviours. One pass looks each word up in a lexicon of phrases by meaning, in every
 * language at once; patterns over those meanings then say who is told to do what, and the sentence
 * says whether that is negated, quoted or only described.
 */
@NullMarked
package dev.skillmoat.scan.prose;

import org.jspecify.annotations.NullMarked;
