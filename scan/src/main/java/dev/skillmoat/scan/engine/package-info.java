/**
 * Takes a skill apart into passages and hands each to its reader: files and what they contain,
 * Markdown's fences and hidden places, and the configuration that makes commands run.
 */
@NullMarked
package dev.skillmoat.scan.engine;

import org.jspecify.annotations.NullMarked;
