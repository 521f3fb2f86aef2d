package dev.skillmoat.scan;

import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.behaviour.Purpose;
import dev.skillmoat.scan.engine.Analysis;
import dev.skillmoat.scan.engine.QuietFiles;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.scan.rules.Rules;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;
import org.safere.Matcher;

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
    var findings = new Findings(policy.strict());
    Observations seen = Analysis.of(skill, purpose, quiet, text -> matchOwnRules(text, findings));
    Rules.judge(new Facts(seen, purpose, policy.allowedHosts()), findings);
    findings.unlisted().forEach(seen::skipped);
    return policy.apply(
        new Report(
            skill.name(),
            skill.location(),
            skill.digest(),
            skill.files().size(),
            findings.sorted(),
            List.of(),
            Reaches.of(seen),
            seen.unanalysed()));
  }

  /** Searches a text for the user's own patterns, and says whether any is there. */
  private boolean matchOwnRules(Document text, Findings findings) {
    boolean matched = false;
    for (PatternRule rule : policy.patternRules()) {
      if (rule.files().test(text.file())) {
        for (Matcher match = rule.pattern().matcher(text.text()); match.find(); matched = true) {
          findings.addMatch(rule.info(), text.span(match.start(), match.end()));
        }
      }
    }
    return matched;
  }
}
