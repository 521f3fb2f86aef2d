package dev.skillmoat.sandbox;

import dev.skillmoat.sandbox.proxy.HostPattern;
import java.nio.file.Path;
import java.util.List;

/**
 * The user's changes to a tier.
 *
 * @param variables names of the caller's variables to pass in, or {@code NAME=value}
 * @param hosts if there are any, the only hosts that can be reached
 */
public record Grants(
    List<Path> read,
    List<Path> write,
    List<String> variables,
    List<HostPattern> hosts,
    boolean noNetwork) {
  public static final Grants NONE = new Grants(List.of(), List.of(), List.of(), List.of(), false);
}
