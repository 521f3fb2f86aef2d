package dev.skillmoat.scan;

import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.safere.Matcher;

/** The findings of a user's own pattern rules in one skill. */
final class PatternMatches {
  private final List<PatternRule> rules;
  private final List<Finding> found = new ArrayList<>();

  PatternMatches(List<PatternRule> rules) {
    this.rules = rules;
  }

  /** Whether any rule matched. */
  boolean search(Document document) {
    int before = found.size();
    for (PatternRule rule : rules) {
      if (rule.files().test(document.file())) {
        Set<String> reported = new HashSet<>();
        for (Matcher match = rule.pattern().matcher(document.text()); match.find(); ) {
          Span at = document.span(match.start(), match.end());
          if (reported.add(at.line() + Evidence.shown(at).fingerprint())) {
            found.add(
                Evidence.finding(
                    rule.info(), rule.info().severity(), at, rule.info().summary(), null));
          }
        }
      }
    }
    return found.size() > before;
  }

  List<Finding> found() {
    return found;
  }
}
