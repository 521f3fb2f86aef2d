/**
 * What a script tried, whether or not it was allowed to.
 *
 * <p>strace runs outside the sandbox and writes where the script cannot. It spells every string in
 * hexadecimal, so no file name can pass for a line of the log. A trace is evidence for a person;
 * the sandbox does not depend on it.
 */
@NullMarked
package dev.skillmoat.sandbox.trace;

import org.jspecify.annotations.NullMarked;
