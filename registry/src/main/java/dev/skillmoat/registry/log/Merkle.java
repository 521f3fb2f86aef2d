package dev.skillmoat.registry.log;

import dev.skillmoat.base.Sha256;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** RFC 6962 hashing, and the checks of its two proofs. */
public final class Merkle {
  public static final int HASH_BYTES = 32;

  private Merkle() {}

  public static byte[] leafHash(byte[] entry) {
    return Sha256.of(ByteBuffer.allocate(1 + entry.length).put((byte) 0).put(entry).array());
  }

  static byte[] nodeHash(byte[] left, byte[] right) {
    var both = ByteBuffer.allocate(1 + left.length + right.length);
    return Sha256.of(both.put((byte) 1).put(left).put(right).array());
  }

  /** Whether the proof puts this leaf at this index of the tree of that size and root. */
  public static boolean includes(
      long size, byte[] root, long index, byte[] leafHash, List<byte[]> proof) {
    return index >= 0
        && index < size
        && leafHash.length == HASH_BYTES
        && Arrays.equals(root, climb(index, size - 1, leafHash, proof).whole);
  }

  /** Whether the proof shows that the old tree, which is not empty, is how the new one begins. */
  public static boolean extendsTree(
      long oldSize, byte[] oldRoot, long size, byte[] root, List<byte[]> proof) {
    if (oldSize <= 0 || oldSize > size) {
      return false;
    }
    if (oldSize == size || proof.isEmpty()) {
      return oldSize == size && proof.isEmpty() && Arrays.equals(oldRoot, root);
    }
    // The climb starts at the old tree's last whole subtree, which a proof omits if it is the root.
    int level = Long.numberOfTrailingZeros(oldSize);
    boolean omitted = Long.bitCount(oldSize) == 1;
    Roots roots =
        climb(
            (oldSize - 1) >> level,
            (size - 1) >> level,
            omitted ? oldRoot : proof.getFirst(),
            omitted ? proof : proof.subList(1, proof.size()));
    return Arrays.equals(oldRoot, roots.prefix) && Arrays.equals(root, roots.whole);
  }

  /** The root of the tree, and of its part that ends with the starting node. Null if no path. */
  private static final class Roots {
    byte @Nullable [] prefix;
    byte @Nullable [] whole;
  }

  private static Roots climb(long start, long end, byte[] hash, List<byte[]> siblings) {
    byte[] prefix = hash;
    byte[] whole = hash;
    var roots = new Roots();
    var rest = siblings.iterator();
    for (long node = start, last = end; last > 0; node >>= 1, last >>= 1) {
      boolean isRightChild = (node & 1) == 1;
      if (isRightChild || node < last) {
        byte[] sibling = rest.hasNext() ? rest.next() : new byte[0];
        if (sibling.length != HASH_BYTES) {
          return roots;
        }
        whole = isRightChild ? nodeHash(sibling, whole) : nodeHash(whole, sibling);
        prefix = isRightChild ? nodeHash(sibling, prefix) : prefix;
      }
    }
    if (!rest.hasNext()) {
      roots.prefix = prefix;
      roots.whole = whole;
    }
    return roots;
  }
}
