/**
 * Tries to break every reader that this project wrote.
 *
 * <p>A {@code Target} is one reader, its seeds, and what must hold for any input. A {@code
 * Campaign} has Jazzer mutate the seeds in a JVM of its own. An input's first line names its
 * target, so that one JVM serves many, and a saved input says how to replay it. A reader that is
 * private to its package has its check in a class of that package here.
 *
 * <p>No target opens a connection, runs a program, or writes outside its scratch folder.
 */
package dev.skillmoat.fuzz;
