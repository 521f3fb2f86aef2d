/**
 * {@code skillmoat pre-commit}: finds the skills and plugins that a commit touches, and hands them
 * to {@code scan}. A failure of git stops the commit.
 */
@NullMarked
package dev.skillmoat.cli.hook;

import org.jspecify.annotations.NullMarked;
