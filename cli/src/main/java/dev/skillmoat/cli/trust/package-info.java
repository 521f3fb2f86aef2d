/** The commands of the {@code trust} module. */
@NullMarked
package dev.skillmoat.cli.trust;

import org.jspecify.annotations.NullMarked;
