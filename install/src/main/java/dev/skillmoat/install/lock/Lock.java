package dev.skillmoat.install.lock;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The contents of a lock file. Immutable. */
public final class Lock {
  public static final String FILE = "skillmoat.lock";
  private static final int SCHEMA = 1;
  private static final int MAX_BYTES = 64 << 20;

  private final SortedMap<String, LockEntry> byName = new TreeMap<>();
  private final Map<String, LockEntry> byDigest = new HashMap<>();
  private final Map<String, List<String>> dependents = new HashMap<>();

  /** Of two entries with one name, the later stands. */
  public Lock(Collection<LockEntry> entries) {
    entries.forEach(entry -> byName.put(entry.name(), entry));
    for (LockEntry entry : byName.values()) {
      byDigest.putIfAbsent(entry.digest(), entry);
      for (String needed : entry.needs()) {
        dependents.computeIfAbsent(needed, _ -> new ArrayList<>()).add(entry.name());
      }
    }
  }

  /** A file that is not there has no entries. */
  public static Lock read(Path file) {
    if (!Files.exists(file)) {
      return new Lock(List.of());
    }
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
        throw new SkillmoatException(file + " is not a file of at most 64 MiB");
      }
      return parse(Text.decode(Files.readAllBytes(file)), file.toString());
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }

  /** In order of name. */
  public List<LockEntry> entries() {
    return List.copyOf(byName.values());
  }

  public Optional<LockEntry> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  public Optional<LockEntry> withDigest(String digest) {
    return Optional.ofNullable(byDigest.get(digest));
  }

  /** The names of the entries that need this one. */
  public List<String> dependentsOf(String name) {
    return dependents.getOrDefault(name, List.of());
  }

  /** With these entries added or replaced, and those names gone. */
  public Lock changed(Collection<LockEntry> added, Collection<String> removed) {
    Map<String, LockEntry> entries = new HashMap<>(byName);
    removed.forEach(entries::remove);
    added.forEach(entry -> entries.put(entry.name(), entry));
    return new Lock(entries.values());
  }

  public boolean saysTheSameAs(Lock other) {
    return Arrays.equals(bytes(), other.bytes());
  }

  public void write(Path file) {
    AtomicFile.write(file, bytes());
  }

  private byte[] bytes() {
    Map<String, Object> skills = new LinkedHashMap<>();
    byName.forEach((name, entry) -> skills.put(name, entry.toJson()));
    return Json.pretty(Json.object("schema", SCHEMA, "skills", skills));
  }

  private static Lock parse(String text, String shown) {
    if (text.startsWith("<<<<<<<") || text.contains("\n<<<<<<<")) {
      throw new SkillmoatException(
          shown + " has a merge conflict",
          "keep one side's entry for each skill, then run 'skillmoat install'");
    }
    Node json = Json.parse(text, shown);
    long schema = json.get("schema").asLong();
    if (schema != SCHEMA) {
      throw new SkillmoatException(
          shown + " is of version " + schema + ", and this Skillmoat reads version " + SCHEMA,
          schema > SCHEMA ? "upgrade Skillmoat" : "");
    }
    return new Lock(
        json.allowing("schema", "skills").get("skills").asMap().values().stream()
            .map(LockEntry::fromJson)
            .toList());
  }
}
