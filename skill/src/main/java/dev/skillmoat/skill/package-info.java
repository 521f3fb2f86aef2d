/**
 * Turns a folder, an archive or a text into an immutable {@link dev.skillmoat.skill.Skill}.
 *
 * <p>Each byte is read once, so what is hashed is what is scanned, signed and installed. No link is
 * followed and no special file is opened. Whatever could not be read is a {@link
 * dev.skillmoat.skill.Problem} of the skill, never a silent gap.
 */
@NullMarked
package dev.skillmoat.skill;

import org.jspecify.annotations.NullMarked;
