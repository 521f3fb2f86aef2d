/** The commands of the {@code gate} module. */
@NullMarked
package dev.skillmoat.cli.gate;

import org.jspecify.annotations.NullMarked;
