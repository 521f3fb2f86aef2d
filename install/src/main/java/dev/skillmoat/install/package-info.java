/**
 * Installs, restores, updates, lists and removes skills. {@link dev.skillmoat.install.Installer} is
 * the way in.
 *
 * <p>Every skill that would be written goes the same way. It is read once, with all that it needs;
 * the gate decides on it; {@link dev.skillmoat.install.Consent} says whether the user agrees; and
 * those very bytes are cached, written, pinned and locked together. A skill is written with all its
 * dependencies or not at all, and one that is stopped holds up no other.
 *
 * <p>Only what the user typed can be approved unseen. A lock file's entries and a skill's
 * dependencies need trust that is there already, an answer at a prompt, or their digest.
 */
@NullMarked
package dev.skillmoat.install;

import org.jspecify.annotations.NullMarked;
