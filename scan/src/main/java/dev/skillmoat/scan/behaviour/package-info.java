/**
 * The one vocabulary for what a skill does or tells the agent to do. Readers of prose, code and
 * configuration write in it, and rules read nothing else.
 */
@NullMarked
package dev.skillmoat.scan.behaviour;

import org.jspecify.annotations.NullMarked;
