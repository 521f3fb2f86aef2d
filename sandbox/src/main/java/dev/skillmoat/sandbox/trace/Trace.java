package dev.skillmoat.sandbox.trace;

import java.util.List;

/**
 * What a run tried. Each list is sorted, has no repeats, and is the script's own text.
 *
 * @param home the scratch folder that the script took for its home
 * @param read the absolute paths that it tried to open for reading
 * @param written those that it tried to write, make, rename or remove
 * @param programs the programs that it started, or else tried to
 * @param hosts the names and addresses that it asked for
 * @param complete false if a list was cut off at its limit
 */
public record Trace(
    String home,
    List<String> read,
    List<String> written,
    List<String> programs,
    List<String> hosts,
    boolean complete) {}
