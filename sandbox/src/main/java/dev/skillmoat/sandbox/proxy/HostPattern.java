package dev.skillmoat.sandbox.proxy;

import dev.skillmoat.base.SkillmoatException;
import java.util.Optional;

/** Hosts that the user allows: {@code example.com} or {@code *.example.com}, on any port or one. */
public final class HostPattern {
  private final Endpoint endpoint;
  private final boolean subdomains;

  private HostPattern(Endpoint endpoint, boolean subdomains) {
    this.endpoint = endpoint;
    this.subdomains = subdomains;
  }

  public static HostPattern parse(String text) {
    boolean subdomains = text.startsWith("*.");
    Optional<Endpoint> endpoint = Endpoint.parse(subdomains ? text.substring(2) : text, 0);
    if (endpoint.isEmpty() || (subdomains && endpoint.get().isLiteral())) {
      throw new SkillmoatException(
          "not a host: " + text,
          "write one host with no scheme or path, as in api.example.com, *.example.com or"
              + " localhost:8080");
    }
    return new HostPattern(endpoint.get(), subdomains);
  }

  boolean allows(Endpoint asked) {
    return (endpoint.port() == 0 || endpoint.port() == asked.port())
        && (subdomains
            ? asked.host().endsWith("." + endpoint.host())
            : asked.host().equals(endpoint.host()));
  }

  /** Whether the user typed the very name, and not the script a part of it. */
  boolean isExact() {
    return !subdomains;
  }

  @Override
  public String toString() {
    return (subdomains ? "*." : "") + endpoint;
  }
}
