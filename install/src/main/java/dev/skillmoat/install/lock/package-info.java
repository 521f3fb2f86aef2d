/**
 * {@code skillmoat.lock}: which bytes a project uses, and where they came from.
 *
 * <p>It is JSON in a fixed order with one value to a line and no time in it, so that a change to it
 * can be reviewed. It fixes bytes and grants no trust. All in it is a stranger's word, and is
 * checked as it is read: no name in it can lead out of an agent's folder.
 */
@NullMarked
package dev.skillmoat.install.lock;

import org.jspecify.annotations.NullMarked;
