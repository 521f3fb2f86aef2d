/**
 * The registry protocol, and its client: {@code RegistryClient.typed(url, http, environment)}.
 *
 * <p>{@code namespace/name@version} points at one digest for ever. The client believes that only
 * with a proof that it is in the registry's log, and believes the log only if it is signed by the
 * key first seen at that address and extends the last checkpoint seen there. Downloaded bytes must
 * have the logged digest and the logged signer's signature. Whether that signer is trusted, and
 * whether the skill is safe, is for the caller to decide.
 *
 * <p>A request that changes anything is a signed {@link dev.skillmoat.registry.Statement}.
 */
@NullMarked
package dev.skillmoat.registry;

import org.jspecify.annotations.NullMarked;
