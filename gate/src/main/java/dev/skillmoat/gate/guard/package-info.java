/**
 * The guard: the load decision, enforced from inside an agent's hooks.
 *
 * <p>{@link dev.skillmoat.gate.guard.Guard} answers one hook call. An agent heeds only exit 2, and
 * lets a skill through on any other failure or on a time-out, so every failure here is exit 2 and
 * the guard keeps a deadline of its own. What goes to the model is a fixed sentence; paths, reasons
 * and the approving command go to the user alone.
 *
 * <p>A refused skill's description still reaches the model. So at an agent's start, what is revoked
 * or blocked moves to the {@link dev.skillmoat.gate.guard.Quarantine}, which deletes nothing.
 * {@link dev.skillmoat.gate.guard.Approvals} is the user's side: what waits for them, and the bytes
 * that they last approved.
 */
@NullMarked
package dev.skillmoat.gate.guard;

import org.jspecify.annotations.NullMarked;
