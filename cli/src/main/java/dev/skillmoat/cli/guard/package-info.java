/** The guard's hook, its set-up, and the review in which a user approves what it would refuse. */
@NullMarked
package dev.skillmoat.cli.guard;

import org.jspecify.annotations.NullMarked;
