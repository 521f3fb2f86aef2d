package dev.skillmoat.registry.log;

import java.util.Base64;
import java.util.List;

/**
 * The log's state, as the registry signed it.
 *
 * @param root base64
 * @param note the signed text, which anyone with the key can check
 */
public record Checkpoint(long size, String root, String note) {
  public byte[] rootHash() {
    return Base64.getDecoder().decode(root);
  }

  public boolean includes(long index, byte[] entry, List<byte[]> proof) {
    return Merkle.includes(size, rootHash(), index, Merkle.leafHash(entry), proof);
  }

  /** Whether the proof shows that this log is the older one with entries added, or none. */
  public boolean follows(Checkpoint older, List<byte[]> proof) {
    return older.size == 0
        || Merkle.extendsTree(older.size, older.rootHash(), size, rootHash(), proof);
  }
}
