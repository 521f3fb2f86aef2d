package dev.skillmoat.registry;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.registry.log.Checkpoint;
import dev.skillmoat.registry.log.LogKey;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A registry's key as first seen and its newest checkpoint, which all later ones must extend. */
final class KnownLog {

  /** What is remembered. */
  record Seen(LogKey key, Checkpoint checkpoint) {}

  private final Connection connection;
  private final OriginFile file;
  private volatile @Nullable Seen checked;

  KnownLog(Connection connection, UserDirs dirs) {
    this.connection = connection;
    this.file = new OriginFile(dirs.state().resolve("registries"), connection.origin());
  }

  Optional<Seen> read() {
    Optional<Node> json = file.read();
    try {
      return json.map(this::open);
    } catch (SkillmoatException e) {
      throw new SkillmoatException(
          file.path() + " is damaged: " + e.getMessage(), "to start afresh, " + forgetting());
    }
  }

  /** The size to ask a consistency proof from. */
  long size() {
    return read().map(seen -> seen.checkpoint.size()).orElse(0L);
  }

  /** Refuses a key that is not the remembered one. */
  void requireKey(LogKey key) {
    read().ifPresent(known -> requireKey(known, key));
  }

  /**
   * Checks the {@code log} part of an answer, and remembers its checkpoint.
   *
   * @param since the size that was remembered when the question was asked
   */
  Checkpoint accept(Node log, long since) {
    Seen offered;
    try {
      offered = open(log);
    } catch (SkillmoatException e) {
      throw new Untrustworthy(connection.origin() + ": " + e.getMessage(), "");
    }
    Checkpoint checkpoint = offered.checkpoint;
    while (true) {
      Optional<Seen> known = read();
      if (known.isPresent()) {
        requireKey(known.get(), offered.key);
        Checkpoint last = known.get().checkpoint;
        if (checkpoint.size() < since) {
          throw distrust(
              "has rolled its log back from " + since + " entries to " + checkpoint.size());
        }
        // Another command may have moved on meanwhile, even past this answer.
        Checkpoint older = last.size() <= checkpoint.size() ? last : checkpoint;
        Checkpoint newer = last.size() <= checkpoint.size() ? checkpoint : last;
        if (!newer.follows(older, last.size() == since ? proofIn(log) : proof(older, newer))) {
          throw distrust(
              "has rewritten its log: it no longer begins with the "
                  + last.size()
                  + " entries seen before");
        }
        if (checkpoint.size() <= last.size()) {
          return checkpoint;
        }
      }
      if (replace(known.map(seen -> seen.checkpoint.size()).orElse(-1L), offered)) {
        return checkpoint;
      }
    }
  }

  boolean forget() {
    return file.delete();
  }

  private List<byte[]> proof(Checkpoint older, Checkpoint newer) {
    return older.size() == newer.size()
        ? List.of()
        : proofIn(
            connection.get(Api.PROOF, "since", older.size(), "size", newer.size()).get("log"));
  }

  private static List<byte[]> proofIn(Node log) {
    return Api.decode(log.get("consistency"));
  }

  private Seen open(Node json) {
    String key = json.get("key").asString();
    String note = json.get("checkpoint").asString();
    Seen last = checked;
    if (last == null || !last.checkpoint.note().equals(note) || !last.key.toString().equals(key)) {
      LogKey parsed = LogKey.parse(key);
      last = new Seen(parsed, parsed.open(note));
      checked = last;
    }
    return last;
  }

  /** Writes, unless another thread or process has written since that size was read. */
  private boolean replace(long expectedSize, Seen next) {
    // A file lock belongs to the whole process, so threads need their own.
    synchronized (KnownLog.class) {
      try {
        Files.createDirectories(file.folder());
        Path lockFile = file.folder().resolve(".lock");
        try (var lock =
                FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            var _ = lock.lock()) {
          if (read().map(seen -> seen.checkpoint.size()).orElse(-1L) != expectedSize) {
            return false;
          }
          AtomicFile.write(
              file.path(), file.contents("key", next.key, "checkpoint", next.checkpoint.note()));
          return true;
        }
      } catch (IOException e) {
        throw SkillmoatException.cannot("write " + file.path(), e);
      }
    }
  }

  private void requireKey(Seen known, LogKey key) {
    if (!known.key.toString().equals(key.toString())) {
      throw distrust("has another key than when it was first used: " + key);
    }
  }

  private Untrustworthy distrust(String what) {
    return new Untrustworthy(
        connection.origin() + " " + what,
        "only if its operator confirms a restore or a new registry, " + forgetting());
  }

  private String forgetting() {
    return "run 'skillmoat log forget --registry " + connection.origin() + "'";
  }
}
