package dev.skillmoat.trust;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.keys.Digests;
import dev.skillmoat.trust.keys.PublicKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs worked out: good signatures, and the files of pinned digests. It is kept with
 * the user's state and not their cache, which builds share. Losing it costs only time and detail.
 */
final class Memory {
  /** Raise it when a check grows stricter, so that every signature is checked again. */
  private static final int SCHEMA = 1;

  private static final int MAX_HELD = 10_000;

  private final Path folder;
  private final Anchors anchors;
  private final Map<String, Signatures> held = new ConcurrentHashMap<>();
  private volatile @Nullable String anchorsFingerprint;

  Memory(UserDirs dirs, Anchors anchors) {
    this.folder = dirs.state().resolve("trust");
    this.anchors = anchors;
  }

  Signatures signatures(Skill skill) {
    var hashes = new StringBuilder();
    for (String name : Digest.SIGNATURE_FILES) {
      Optional<SkillFile> file = Signatures.signatureFile(skill, name);
      if (file.isPresent()) {
        hashes.append(name).append(file.get().sha256());
      }
    }
    if (hashes.isEmpty()) {
      return Signatures.NONE;
    }
    String key = Sha256.hex(hashes + skill.digest() + fingerprint());
    Signatures known = held.get(key);
    if (known == null) {
      known = recallOrCheck(folder.resolve("signed-" + key), skill);
      if (held.size() >= MAX_HELD) {
        held.clear();
      }
      held.put(key, known);
    }
    return known;
  }

  void keepListing(Skill skill) {
    keep(listing(skill.digest()), Listing.of(skill));
  }

  Optional<Map<String, String>> listingOf(String digest) {
    return recall(listing(digest), Listing::fromJson);
  }

  private Signatures recallOrCheck(Path file, Skill skill) {
    Optional<List<Signed>> recalled =
        recall(file, list -> list.asList().stream().map(Signed::fromJson).toList());
    if (recalled.isPresent()) {
      return new Signatures(recalled.get(), "", "", false);
    }
    PublicKeys.preload();
    Signatures checked = Signatures.check(skill, anchors);
    if (!checked.isBroken() && !checked.unknownKey()) {
      keep(file, checked.valid().stream().map(Signed::toJson).toList());
    }
    return checked;
  }

  private String fingerprint() {
    String known = anchorsFingerprint;
    if (known == null) {
      known = anchors.fingerprint();
      anchorsFingerprint = known;
    }
    return known;
  }

  private Path listing(String digest) {
    return folder.resolve("files-" + Digests.hex(digest));
  }

  private static <T> Optional<T> recall(Path file, Function<Node, T> parse) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      Node json = Json.read(file);
      return json.get("schema").asLong() == SCHEMA && json.get("value").isPresent()
          ? Optional.of(parse.apply(json.get("value")))
          : Optional.empty();
    } catch (SkillmoatException halfWritten) {
      return Optional.empty();
    }
  }

  // Not worth a sync to disk: a file that is cut short is not JSON, and is made again.
  private void keep(Path file, Object value) {
    try {
      Files.createDirectories(folder);
      Files.write(file, Json.compact(Json.object("schema", SCHEMA, "value", value)));
    } catch (IOException readOnlyHome) {
      // The answer stands without it.
    }
  }
}
