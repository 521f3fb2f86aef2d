package dev.skillmoat.sandbox;

import java.time.Duration;

/**
 * What the whole process tree may use. Sizes are in bytes.
 *
 * @param processes processes and threads together
 * @param disk the size of the scratch folder
 * @param output standard output and standard error together
 */
public record ResourceLimits(long memory, Duration time, int processes, long disk, long output) {}
