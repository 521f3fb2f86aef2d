package dev.skillmoat.scan;

import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import java.util.List;

/** Scans skills under one policy. Safe to share between threads. */
public final class Scanner {
  private final Policy policy;

  public Scanner() {
    this(Policy.DEFAULT);
  }

  public Scanner(Policy policy) {
    this.policy = policy;
  }

  /** The built-in rules. */
  public static List<RuleInfo> rules() {
    return List.of();
  }

  /** Names the rule set and the engine: it changes whenever a verdict could. */
  public static String ruleset() {
    return "0";
  }

  public Report scan(Skill skill) {
    return policy.apply(
        new Report(
            skill.name(),
            skill.location(),
            skill.digest(),
            skill.files().size(),
            List.of(),
            List.of(),
            Capabilities.NONE,
            List.of()));
  }
}
