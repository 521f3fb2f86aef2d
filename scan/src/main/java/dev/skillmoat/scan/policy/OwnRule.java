package dev.skillmoat.scan.policy;

import dev.skillmoat.base.Node;
import dev.skillmoat.scan.PatternRule;
import dev.skillmoat.scan.RuleInfo;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import org.safere.Pattern;

/** Reads one entry under {@code rules}. */
final class OwnRule {
  /** The files that a rule reads: those that fit a glob, or with no glob, all. */
  record Paths(List<Glob> globs) implements Predicate<String> {
    @Override
    public boolean test(String path) {
      return globs.isEmpty() || globs.stream().anyMatch(glob -> glob.matches(path));
    }
  }

  private OwnRule() {}

  static PatternRule read(Node entry) {
    entry.allowing("id", "pattern", "message", "severity", "advice", "paths");
    String id = Values.words(entry.get("id"));
    if (!id.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '-' || c == '_')) {
      throw entry.get("id").mistake("a rule's id has only letters, digits, - and _");
    }
    Node advice = entry.get("advice");
    var info =
        new RuleInfo(
            id,
            "policy",
            Values.severity(entry.get("severity")),
            "",
            Values.words(entry.get("message")),
            "A rule of your own policy.",
            "",
            advice.isPresent() ? Values.words(advice) : "");
    List<Glob> globs =
        entry.get("paths").items().stream().map(path -> Glob.of(Values.words(path))).toList();
    return new PatternRule(info, pattern(entry.get("pattern")), new Paths(globs));
  }

  private static Pattern pattern(Node node) {
    try {
      Pattern pattern = Pattern.compile(Values.words(node), Pattern.MULTILINE);
      if (pattern.matcher("").matches()) {
        throw node.mistake("this pattern matches empty text, and so every file");
      }
      return pattern;
    } catch (PatternSyntaxException e) {
      throw Values.mistake(
          node,
          "not a valid pattern: " + e.getDescription(),
          "patterns run in linear time, and so have no back-references or look-around");
    }
  }
}
