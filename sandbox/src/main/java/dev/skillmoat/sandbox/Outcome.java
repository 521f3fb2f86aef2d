package dev.skillmoat.sandbox;

import dev.skillmoat.sandbox.trace.Trace;
import java.util.List;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param exitCode the command's own, or the limit's
 * @param refusedHosts what the proxy turned away, as {@code host:port}; the script's own text
 * @param restoredLinks protected links that the script replaced, and that were put back
 */
public record Outcome(
    int exitCode,
    Optional<Limit> exceeded,
    List<String> refusedHosts,
    List<String> restoredLinks,
    Optional<Trace> trace) {}
