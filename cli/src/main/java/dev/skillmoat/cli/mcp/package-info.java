/**
 * {@code skillmoat mcp}: scan, audit, verify and search as tools for a model.
 *
 * <p>No tool approves, pins, trusts or installs, and the user chooses the registry. An answer about
 * a skill on disk holds none of its words, not even a file's name. Only the protocol goes to
 * standard output.
 */
@NullMarked
package dev.skillmoat.cli.mcp;

import org.jspecify.annotations.NullMarked;
