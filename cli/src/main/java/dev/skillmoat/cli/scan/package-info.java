/** The commands of the {@code scan} module. */
@NullMarked
package dev.skillmoat.cli.scan;

import org.jspecify.annotations.NullMarked;
