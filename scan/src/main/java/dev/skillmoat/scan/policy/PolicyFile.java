package dev.skillmoat.scan.policy;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Slips;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.scan.PatternRule;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Opinion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a config file. Every mistake names its line. */
final class PolicyFile {
  private static final int VERSION = 1;
  private static final int DIGEST_LENGTH = "sha256:".length() + 64;

  private final Path workingFolder;
  private final Path home;
  private final boolean standing;
  private final InstantSource clock;
  private final Set<String> ruleIds = new HashSet<>();

  PolicyFile(Path workingFolder, Path home, boolean standing, InstantSource clock) {
    this.workingFolder = workingFolder.toAbsolutePath();
    this.home = home;
    this.standing = standing;
    this.clock = clock;
  }

  Policy read(Path file) {
    try {
      return parse(Yaml.parse(Text.decode(Files.readAllBytes(file)), file.toString()));
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }

  private Policy parse(Node root) {
    if (root.get("version").isPresent()) {
      Values.checkVersion(root.get("version"), VERSION);
    }
    root.allowing("version", "allowed_hosts", "strict", "rules", "severity", "suppress");
    for (RuleInfo rule : Scanner.rules()) {
      ruleIds.add(rule.id());
    }
    ruleIds.add(Opinion.RULE.id());
    List<PatternRule> rules = new ArrayList<>();
    for (Node entry : root.get("rules").asList()) {
      PatternRule rule = OwnRule.read(entry);
      if (!ruleIds.add(rule.info().id())) {
        throw entry.get("id").mistake("there is already a rule \"" + rule.info().id() + "\"");
      }
      rules.add(rule);
    }
    Map<String, Severity> severities = new TreeMap<>();
    for (Node override : root.get("severity").asMap().values()) {
      severities.put(ruleId(override.key(), override), Values.severity(override));
    }
    return new Policy(
        root.get("allowed_hosts").items().stream().map(PolicyFile::host).toList(),
        root.get("strict").isPresent() && root.get("strict").asBoolean(),
        rules,
        severities,
        new Suppressions(
            root.get("suppress").asList().stream().map(this::suppression).toList(),
            workingFolder,
            standing),
        null);
  }

  private static String host(Node node) {
    String typed = node.asString();
    try {
      return HostName.of(typed);
    } catch (SkillmoatException e) {
      throw Values.mistake(node, e.getMessage(), e.hint());
    }
  }

  private Suppression suppression(Node entry) {
    Set<String> keys =
        entry.allowing("skill", "digest", "path", "rule", "reason", "expires").asMap().keySet();
    if (List.of("skill", "digest", "path", "rule").stream().noneMatch(keys::contains)) {
      throw entry.mistake("a suppression needs a skill, a digest, a path or a rule");
    }
    // A key left empty is a mistake: taken for absent, it would widen the suppression.
    return new Suppression(
        entry.place().source() + ":" + entry.place().line(),
        keys.contains("skill") ? skill(entry.get("skill")) : null,
        keys.contains("digest") ? digest(entry.get("digest")) : null,
        keys.contains("path") ? Glob.of(Values.words(entry.get("path"))) : null,
        keys.contains("rule") ? ruleId(Values.words(entry.get("rule")), entry.get("rule")) : null,
        Values.words(entry.get("reason")),
        keys.contains("expires") ? expired(entry.get("expires")) : null);
  }

  private Glob skill(Node node) {
    String text = Values.words(node);
    boolean inHome = text.startsWith("~/");
    if (standing && !inHome && !text.startsWith("/")) {
      throw Values.mistake(
          node,
          "in your own policy, \"skill\" must start with / or ~/",
          "a relative path would also fit a stranger's skill in any project that you clone");
    }
    Path folder = (inHome ? home : workingFolder).normalize();
    Path path = Places.absolute(folder, inHome ? text.substring(2) : text);
    String prefix = path.startsWith(folder) ? folder.toString() : "";
    return Glob.under(prefix, path.toString().substring(prefix.length()));
  }

  private static String digest(Node node) {
    String digest = Values.words(node).toLowerCase(Locale.ROOT);
    if (!digest.startsWith("sha256:") || digest.length() != DIGEST_LENGTH) {
      throw Values.mistake(
          node, "\"digest\" must be sha256: and 64 digits", "'skillmoat digest DIR' prints it");
    }
    return digest;
  }

  private @Nullable String expired(Node node) {
    try {
      LocalDate last = LocalDate.parse(node.text());
      return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).isAfter(last)
          ? node.text()
          : null;
    } catch (DateTimeParseException _) {
      throw node.mistake("\"expires\" must be a date as YYYY-MM-DD, not \"" + node.text() + "\"");
    }
  }

  private String ruleId(String id, Node node) {
    if (!ruleIds.contains(id)) {
      String hint =
          ruleIds.stream()
              .filter(known -> Slips.isOneApart(known, id))
              .findFirst()
              .map(near -> "did you mean " + near + "?")
              .orElse("'skillmoat rules' lists them");
      throw Values.mistake(node, "unknown rule \"" + id + "\"", hint);
    }
    return id;
  }
}
