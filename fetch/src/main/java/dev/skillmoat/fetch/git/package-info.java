/** Reads skills from git repositories, with no checkout, no hook or filter, and no git program. */
@NullMarked
package dev.skillmoat.fetch.git;

import org.jspecify.annotations.NullMarked;
