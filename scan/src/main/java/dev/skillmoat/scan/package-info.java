/**
 * Scans a skill without running it or calling anyone: {@code new Scanner().scan(Skill.read(path))}.
 *
 * <p>The same bytes give the same report, in time linear in their number. All text in a report may
 * come from a stranger: secrets in it are masked, but whoever shows it must escape it.
 */
@NullMarked
package dev.skillmoat.scan;

import org.jspecify.annotations.NullMarked;
