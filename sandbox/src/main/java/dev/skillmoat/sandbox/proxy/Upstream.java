package dev.skillmoat.sandbox.proxy;

import java.net.URI;
import java.util.Optional;

/** The caller's own proxy, for a network that can be left only through one. */
public interface Upstream {
  Upstream NONE = _ -> Optional.empty();

  /** The proxy for an {@code https} URL, with any user and password. */
  Optional<URI> proxyFor(URI target);
}
