package dev.skillmoat.scan;

import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Purpose;
import dev.skillmoat.scan.engine.Analysis;
import dev.skillmoat.scan.engine.QuietFiles;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.scan.rules.Rules;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;

/** Scans skills under one policy. Safe to share between threads, and quicker when it is kept. */
public final class Scanner {
  private final Policy policy;
  private final QuietFiles quiet = new QuietFiles();

  public Scanner() {
    this(Policy.DEFAULT);
  }

  public Scanner(Policy policy) {
    this.policy = policy;
  }

  public Policy policy() {
    return policy;
  }

  /** The built-in rules. */
  public static List<RuleInfo> rules() {
    return Rules.all();
  }

  /** Names the rule set and the engine: it changes whenever a verdict could. */
  public static String ruleset() {
    return Ruleset.ID;
  }

  public Report scan(Skill skill) {
    var purpose =
        new Purpose(
            skill.name(),
            skill.frontmatter().description(),
            () -> skill.entry().map(SkillFile::text).orElse(""));
    var own = new PatternMatches(policy.patternRules());
    Observations seen = Analysis.of(skill, purpose, quiet, own::search);
    List<Finding> findings =
        Rules.judge(seen, purpose, policy.allowedHosts(), policy.strict(), own.found());
    return policy.apply(
        new Report(
            skill.name(),
            skill.location(),
            skill.digest(),
            skill.files().size(),
            findings,
            List.of(),
            Reaches.of(seen),
            seen.unanalysed()));
  }
}
