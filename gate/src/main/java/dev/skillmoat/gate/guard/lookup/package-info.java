/**
 * What an agent could load, and what it means by a name. Hooks are told a name and never a path.
 *
 * <p>A look-up follows the agent's own order where that is certain. Where it hangs on something
 * that a hook cannot see, the answer is everything that the name might mean, and all of it must be
 * fit to load. A skill in a plugin or an extension stands for the whole plugin.
 */
@NullMarked
package dev.skillmoat.gate.guard.lookup;

import org.jspecify.annotations.NullMarked;
