package dev.skillmoat.registry.log;

import dev.skillmoat.base.Sha256;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The hashes of a growing log, 64 bytes an entry. It gives the root and the proofs of any size that
 * it has had, in logarithmic time. Safe to share between threads.
 */
public final class MerkleTree {
  private static final int WIDTH = Merkle.HASH_BYTES;
  private static final int PAGE_HASHES = 1024;

  /** For each level, the hashes of its whole subtrees from left to right, in pages. */
  private final List<List<byte[]>> levels = new ArrayList<>();

  private long size;

  public synchronized long size() {
    return size;
  }

  public synchronized void append(byte[] leafHash) {
    byte[] hash = leafHash;
    long index = size++;
    for (int level = 0; ; level++, index >>= 1) {
      store(level, index, hash);
      if ((index & 1) == 0) {
        return;
      }
      hash = Merkle.nodeHash(stored(level, index - 1), hash);
    }
  }

  public byte[] leafHash(long index) {
    return stored(0, index);
  }

  public byte[] root(long treeSize) {
    return treeSize == 0 ? Sha256.of(new byte[0]) : hash(0, treeSize);
  }

  public List<byte[]> inclusionProof(long index, long treeSize) {
    List<byte[]> proof = new ArrayList<>();
    for (long from = 0, to = treeSize; to - from > 1; ) {
      long middle = split(from, to);
      if (index < middle) {
        proof.add(hash(middle, to));
        to = middle;
      } else {
        proof.add(hash(from, middle));
        from = middle;
      }
    }
    return proof.reversed();
  }

  /** Empty where there is nothing to prove: from the empty tree, or from one no smaller. */
  public List<byte[]> consistencyProof(long oldSize, long treeSize) {
    List<byte[]> proof = new ArrayList<>();
    long from = 0;
    long to = treeSize;
    while (oldSize > 0 && oldSize < to) {
      long middle = split(from, to);
      if (oldSize <= middle) {
        proof.add(hash(middle, to));
        to = middle;
      } else {
        proof.add(hash(from, middle));
        from = middle;
      }
    }
    if (from > 0) {
      proof.add(hash(from, to));
    }
    return proof.reversed();
  }

  private byte[] hash(long from, long to) {
    if (Long.bitCount(to - from) == 1) {
      int level = Long.numberOfTrailingZeros(to - from);
      return stored(level, from >> level);
    }
    long middle = split(from, to);
    return Merkle.nodeHash(hash(from, middle), hash(middle, to));
  }

  private static long split(long from, long to) {
    return from + Long.highestOneBit(to - from - 1);
  }

  private synchronized byte[] stored(int level, long index) {
    Objects.checkIndex(index, size >> level);
    int start = (int) (index % PAGE_HASHES) * WIDTH;
    byte[] page = levels.get(level).get((int) (index / PAGE_HASHES));
    return Arrays.copyOfRange(page, start, start + WIDTH);
  }

  private void store(int level, long index, byte[] hash) {
    if (level == levels.size()) {
      levels.add(new ArrayList<>());
    }
    List<byte[]> pages = levels.get(level);
    if (index % PAGE_HASHES == 0) {
      pages.add(new byte[PAGE_HASHES * WIDTH]);
    }
    System.arraycopy(hash, 0, pages.getLast(), (int) (index % PAGE_HASHES) * WIDTH, WIDTH);
  }
}
