/** The commands of the {@code audit} module. */
@NullMarked
package dev.skillmoat.cli.audit;

import org.jspecify.annotations.NullMarked;
