/**
 * Runs a command beside a skill, under a policy, or not at all.
 *
 * <p>A {@link dev.skillmoat.sandbox.SandboxPolicy} is made from a tier, the caller's folder and
 * environment, and the user's grants. Nothing in the skill is read to make it. {@link
 * dev.skillmoat.sandbox.Sandbox#run} writes the skill's bytes to a private folder, shows the
 * command that copy and what the policy lists, and watches the whole process tree until it ends or
 * passes a limit. No process is left when it returns. Where there is no working sandbox it throws:
 * there is no path on which the command runs bare.
 */
@NullMarked
package dev.skillmoat.sandbox;

import org.jspecify.annotations.NullMarked;
