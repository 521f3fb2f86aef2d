/** The commands of the {@code install} module. */
@NullMarked
package dev.skillmoat.cli.install;

import org.jspecify.annotations.NullMarked;
