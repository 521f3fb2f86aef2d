package dev.skillmoat.server.registry.catalog;

import dev.skillmoat.base.Json;
import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogKey;
import dev.skillmoat.registry.log.MerkleTree;
import dev.skillmoat.server.registry.store.Journal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The registry at one revision. The tree and the catalog are shared, and may have moved on. */
public record Snapshot(
    long revision,
    boolean isPrivate,
    LogKey key,
    Checkpoint checkpoint,
    MerkleTree tree,
    Catalog catalog) {
  public long size() {
    return checkpoint.size();
  }

  /**
   * The checkpoint, with the proof that the log at {@code size} extends the log at {@code since}.
   */
  public Map<String, @Nullable Object> logJson(long since, long size) {
    return Json.object(
        "key",
        key,
        "checkpoint",
        checkpoint.note(),
        "consistency",
        Api.encode(tree.consistencyProof(since, size)));
  }

  /** An entry, with the proof that the checkpoint covers it. */
  public Map<String, @Nullable Object> proven(Journal.Line line) {
    return Json.object(
        "index",
        line.index(),
        "entry",
        line.text(),
        "proof",
        Api.encode(tree.inclusionProof(line.index(), size())));
  }
}
