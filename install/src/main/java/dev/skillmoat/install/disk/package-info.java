/**
 * Where installed skills lie, and how they get there.
 *
 * <p>A skill is written beside the agent's folder, where no agent looks, and then takes its place
 * in one step. So whatever stops an install, the agent finds the old skill or the new. Installs
 * into one project take turns. A cloned project's links cannot lead a write out of it.
 */
@NullMarked
package dev.skillmoat.install.disk;

import org.jspecify.annotations.NullMarked;
