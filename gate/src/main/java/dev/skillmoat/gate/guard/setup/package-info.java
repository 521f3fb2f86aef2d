/**
 * Puts the guard into an agent's settings, takes it out again, and proves that it works.
 *
 * <p>Settings are the user's: they are changed by adding and cutting text, so that their order,
 * layout and comments stay. Setting up twice changes nothing. Every agent calls the one {@link
 * dev.skillmoat.gate.guard.setup.HookScript}, so that a new JDK or checkout changes no settings.
 */
@NullMarked
package dev.skillmoat.gate.guard.setup;

import org.jspecify.annotations.NullMarked;
