/**
 * Shell: a forgiving parser, an interpreter over abstract values, and what common programs do with
 * their arguments. PowerShell and batch files are read by the same parser, as commands.
 */
@NullMarked
package dev.skillmoat.scan.shell;

import org.jspecify.annotations.NullMarked;
