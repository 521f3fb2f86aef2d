package dev.skillmoat.trust;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paths with their hashes, and how a skill's files differ from them. */
final class Listing {
  private static final int MAX_NAMED = 10;

  private Listing() {}

  static Map<String, String> of(Skill skill) {
    Map<String, String> hashes = new LinkedHashMap<>();
    for (SkillFile file : skill.files()) {
      hashes.put(file.path(), Digest.listedHash(file));
    }
    return Collections.unmodifiableMap(hashes);
  }

  static Map<String, String> fromJson(Node json) {
    Map<String, String> hashes = new LinkedHashMap<>();
    json.asMap().forEach((path, hash) -> hashes.put(path, hash.asString()));
    return Collections.unmodifiableMap(hashes);
  }

  /** As in {@code changed a.md; added b.md}, or empty if nothing differs. */
  static String differences(Map<String, String> expected, List<SkillFile> files) {
    Map<String, String> missing = new LinkedHashMap<>(expected);
    List<String> changed = new ArrayList<>();
    List<String> added = new ArrayList<>();
    List<String> lineEndings = new ArrayList<>();
    for (SkillFile file : files) {
      String hash = missing.remove(file.path());
      if (hash == null) {
        added.add(file.path());
      } else if (!hash.equals(Digest.listedHash(file))) {
        (differsInLineEndings(file, hash) ? lineEndings : changed).add(file.path());
      }
    }
    List<String> parts = new ArrayList<>();
    name("changed ", changed, parts);
    name("added ", added, parts);
    name("missing ", List.copyOf(missing.keySet()), parts);
    name("only line endings differ in ", lineEndings, parts);
    return String.join("; ", parts);
  }

  static byte[] withUnixLineEndings(byte[] bytes) {
    return replace(bytes, "\r\n", "\n");
  }

  private static boolean differsInLineEndings(SkillFile file, String hash) {
    byte[] unix = withUnixLineEndings(file.bytes());
    return !file.isLink()
        && (hash.equals(Sha256.hex(unix)) || hash.equals(Sha256.hex(replace(unix, "\n", "\r\n"))));
  }

  private static byte[] replace(byte[] bytes, String from, String to) {
    return new String(bytes, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
  }

  private static void name(String how, List<String> paths, List<String> parts) {
    if (!paths.isEmpty()) {
      int named = Math.min(MAX_NAMED, paths.size());
      String rest = named < paths.size() ? " and " + (paths.size() - named) + " more" : "";
      parts.add(how + String.join(", ", paths.subList(0, named)) + rest);
    }
  }
}
