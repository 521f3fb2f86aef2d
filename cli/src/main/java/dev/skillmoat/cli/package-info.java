/** The command line: arguments in, text out, and no logic. Each area's commands have a package. */
@NullMarked
package dev.skillmoat.cli;

import org.jspecify.annotations.NullMarked;
