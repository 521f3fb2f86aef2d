package dev.skillmoat.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Node;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.registry.log.Merkle;
import dev.skillmoat.registry.log.MerkleTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A whole log, replayed and found to be true to its checkpoint and to what the registry serves. */
public record LogReview(String key, Checkpoint checkpoint, int versions, int withdrawn) {
  /**
   * Reads every entry, and every version's record.
   *
   * @throws Untrustworthy at the first thing that does not hold
   */
  public static LogReview of(RegistryClient registry) {
    // The registry may be in use: only what was settled before the listing began must match it.
    long settled = registry.checkpoint().size();
    List<Release> listed = listing(registry);
    Withdrawals announced = registry.withdrawals();
    Checkpoint checkpoint = registry.checkpoint();
    Replay replay = replay(registry, checkpoint);
    Set<String> names = new HashSet<>();
    for (Release release : listed) {
      names.add(release.ref().toString());
      if (!replay.agreesWith(release, announced, settled)) {
        throw registry.untrue("describes " + release.ref() + " otherwise than its log does");
      }
    }
    Optional<Ref> missing = replay.missingFrom(names, announced, settled);
    if (missing.isPresent()) {
      throw registry.untrue("leaves out " + missing.get() + ", which its log records");
    }
    String key = registry.known.read().orElseThrow().key().toString();
    return new LogReview(key, checkpoint, replay.versions(), replay.withdrawals.all().size());
  }

  private static Replay replay(RegistryClient registry, Checkpoint checkpoint) {
    var tree = new MerkleTree();
    var replay = new Replay();
    while (tree.size() < checkpoint.size()) {
      List<Node> page =
          registry.connection.get(Api.ENTRIES, "start", tree.size()).get("entries").asList();
      if (page.isEmpty()) {
        throw registry.untrue(
            "gives only " + tree.size() + " of its log's " + checkpoint.size() + " entries");
      }
      for (Node item :
          page.subList(0, (int) Math.min(page.size(), checkpoint.size() - tree.size()))) {
        Optional<String> fault = replay.add(tree.size(), LogEntry.parse(item.asString()));
        if (fault.isPresent()) {
          throw registry.untrue("has a log whose entry " + tree.size() + " " + fault.get());
        }
        tree.append(Merkle.leafHash(item.asString().getBytes(UTF_8)));
      }
    }
    if (!Arrays.equals(tree.root(checkpoint.size()), checkpoint.rootHash())) {
      throw registry.untrue("gives other log entries than its checkpoint covers");
    }
    return replay;
  }

  private static List<Release> listing(RegistryClient registry) {
    List<Release> listed = new ArrayList<>();
    for (long start = 0; ; ) {
      List<Node> page =
          registry.connection.get(Api.VERSIONS, "start", start).get("versions").asList();
      page.forEach(item -> listed.add(Release.fromJson(item)));
      if (page.isEmpty() || listed.getLast().logIndex() < start) {
        return listed;
      }
      start = listed.getLast().logIndex() + 1;
    }
  }
}
