package dev.skillmoat.gate;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Earlier scans' verdicts, one small file each. They are kept with the user's state, since caches
 * get shared between builds. An entry that is lost, damaged or of another version costs one scan.
 */
final class VerdictCache {
  private static final int SCHEMA = 1;
  private static final long KEPT_MILLIS = 90L * 24 * 60 * 60 * 1000;

  private final Path folder;
  private final String ruleset;
  private final String policy;

  @SuppressWarnings("ReferenceEquality")
  VerdictCache(Path folder, String ruleset, Policy policy) {
    this.folder = folder;
    this.ruleset = ruleset;
    this.policy = policy == Policy.DEFAULT ? "" : policy.fingerprint();
  }

  Optional<ScanSummary> get(Skill skill) {
    Path file = file(skill);
    try {
      return Files.exists(file) ? parse(Json.read(file)) : Optional.empty();
    } catch (SkillmoatException | IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }

  // Not worth a sync to disk: a file that is cut short is not JSON.
  void put(Skill skill, ScanSummary summary) {
    if (summary.failed()) {
      return; // The next try may not crash.
    }
    Path file = file(skill);
    try {
      Files.createDirectories(folder);
      Files.write(
          file,
          Json.compact(
              Json.object(
                  "schema", SCHEMA,
                  "verdict", summary.verdict().name(),
                  "capabilities", summary.capabilities().byName())));
      if (file.toString().endsWith("00")) {
        forgetOld();
      }
    } catch (IOException readOnlyHome) {
      // The verdict stands without it.
    }
  }

  /** Named after all that a scan reads, which is more than the digest covers. */
  Path file(Skill skill) {
    List<String> parts = new ArrayList<>(List.of(ruleset, policy, skill.digest()));
    parts.add(skill.folderName());
    // The JDK says what is a letter, and what is invisible.
    parts.add(System.getProperty("java.specification.version"));
    for (SkillFile file : skill.files()) {
      parts.add(file.isExecutable() ? "x" : "");
    }
    for (SkillFile file : skill.uncovered()) {
      parts.add(Digest.listedHash(file) + file.isExecutable() + file.path());
    }
    for (Problem problem : skill.problems()) {
      parts.add(problem.kind() + problem.message());
    }
    if (!policy.isEmpty()) {
      // Suppressions go by path.
      parts.add(Path.of("").toAbsolutePath() + "\0" + skill.location());
    }
    return folder.resolve(Sha256.hex(String.join("\0", parts)));
  }

  private static Optional<ScanSummary> parse(Node json) {
    if (json.get("schema").asLong() != SCHEMA) {
      return Optional.empty();
    }
    Node lists = json.get("capabilities");
    return Optional.of(
        new ScanSummary(
            Verdict.valueOf(json.get("verdict").asString()),
            false,
            new Capabilities(
                strings(lists.get("hosts")),
                strings(lists.get("env")),
                strings(lists.get("paths")),
                strings(lists.get("commands")),
                strings(lists.get("packages")),
                strings(lists.get("hooks")),
                strings(lists.get("tools")))));
  }

  private static List<String> strings(Node list) {
    List<String> strings = new ArrayList<>();
    for (Node item : list.asList()) {
      strings.add(item.asString());
    }
    return List.copyOf(strings);
  }

  private void forgetOld() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (Files.getLastModifiedTime(file).toMillis() < System.currentTimeMillis() - KEPT_MILLIS) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
