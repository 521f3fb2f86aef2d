/** The commands of the {@code registry} module. */
@NullMarked
package dev.skillmoat.cli.registry;

import org.jspecify.annotations.NullMarked;
