package dev.skillmoat.scan;

import dev.skillmoat.scan.judge.Evidence;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.safere.Matcher;

/** The findings of a user's own pattern rules in one skill. */
final class PatternMatches {
  private final List<PatternRule> rules;
  private final List<Finding> found = new ArrayList<>();

  PatternMatches(List<PatternRule> rules) {
    this.rules = rules;
  }

  void search(Document document) {
    for (PatternRule rule : rules) {
      if (rule.files().test(document.file())) {
        int reportedLine = 0;
        for (Matcher match = rule.pattern().matcher(document.text()); match.find(); ) {
          Span at = document.span(match.start(), match.end());
          if (at.inFile().line() != reportedLine) {
            reportedLine = at.inFile().line();
            found.add(
                Evidence.finding(
                    rule.info(), rule.info().severity(), at, rule.info().summary(), null));
          }
        }
      }
    }
  }

  List<Finding> found() {
    return found;
  }
}
