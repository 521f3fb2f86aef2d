package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class LookAlikeLetters extends Rule {

  LookAlikeLetters() {
    super(
        new RuleInfo(
            "look-alike-letters",
            "hidden",
            HIGH,
            Owasp.POOR_SCANNING,
            "Spells a Latin word or host with look-alike letters from another alphabet.",
"""
The word looks right to a person and is a different word to a filter or to DNS. The \
scan reads it as it looks. Prose in Cyrillic or Greek is nothing.\
""",
            "Sign in at https://pаypal.example (the first \"a\" is Cyrillic).",
            "Retype the word, and check where any such link leads."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour word : facts.of(Act.LOOK_ALIKE)) {
      findings.report(
          this,
          word,
          facts.excused(HIGH, word, Topic.SECURITY),
          "spells \"" + word.object() + "\" with letters of another alphabet");
    }
  }
}
