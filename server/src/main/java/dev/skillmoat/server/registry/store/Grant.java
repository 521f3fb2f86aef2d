package dev.skillmoat.server.registry.store;

import dev.skillmoat.trust.bundle.Signer;

/**
 * Leave to publish in a namespace.
 *
 * @param byOption whether it comes from {@code --allow-publisher}, and so holds only on servers
 *     that are started with that
 */
public record Grant(String namespace, Signer signer, boolean byOption) {
  /** Whether this is the same leave, however it was given. */
  public boolean isSameAs(Grant other) {
    return namespace.equals(other.namespace) && signer.equals(other.signer);
  }
}
