/**
 * The transparency log: an RFC 6962 Merkle tree over {@link dev.skillmoat.registry.log.LogEntry}
 * bytes, whose size and root the registry signs as a C2SP checkpoint.
 *
 * <p>An inclusion proof shows that an entry is under a checkpoint. A consistency proof shows that a
 * checkpoint extends an earlier one. Both have a hash for each level of the tree.
 */
@NullMarked
package dev.skillmoat.registry.log;

import org.jspecify.annotations.NullMarked;
