/**
 * Enforces the load decision on a skill's scripts.
 *
 * <p>The skill is read once. Those bytes are verified, scanned and run, in the tier that the
 * decision gives. A skill that gets no tier never starts. A trace of the run can be set beside what
 * the scan predicted.
 */
@NullMarked
package dev.skillmoat.gate.run;

import org.jspecify.annotations.NullMarked;
