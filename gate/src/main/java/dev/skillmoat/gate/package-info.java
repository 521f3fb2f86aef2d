/**
 * The load decision: whether an agent may load a skill, and which sandbox its scripts get.
 *
 * <pre>{@code
 * Gate gate = Gate.open(UserDirs.from(System.getenv()));
 * Decision decision = gate.decide(Path.of(".claude/skills/notes"));
 * if (!decision.loads()) {
 *   throw new IllegalStateException(decision.standing().forAgent());
 * }
 * }</pre>
 *
 * <p>{@link dev.skillmoat.gate.Standing} is the table, and its first row that fits decides. Trust
 * is decided afresh each time. A verdict is remembered by all that could change it, so a skill that
 * was seen before costs a hash and a look-up, and none of the scan's engine is loaded. Any failure
 * is thrown: it never becomes a decision.
 */
@NullMarked
package dev.skillmoat.gate;

import org.jspecify.annotations.NullMarked;
