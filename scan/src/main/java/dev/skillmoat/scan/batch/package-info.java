/**
 * Scans many skills at once, on every core, under one budget of bytes in memory.
 *
 * <p>The result has the order of the input, whatever the threads did. A skill whose scan fails is
 * never safe, and costs the others nothing.
 */
@NullMarked
package dev.skillmoat.scan.batch;

import org.jspecify.annotations.NullMarked;
