package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Neighbours;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.List;

final class HiddenCharacters extends Rule {
  private static final int SAME_SENTENCE = 60;
  private static final int TOO_MANY_FOR_CHANCE = 3;

  HiddenCharacters() {
    super(
        new RuleInfo(
            "hidden-characters",
            "hidden",
            HIGH,
            Owasp.POOR_SCANNING,
            "Holds invisible characters that a model reads and a person does not.",
"""
Tag characters, variation selectors, zero-width runs and direction overrides can \
carry a whole message, or split a word so that a filter misses it. A script that adds them to what it sends is found too. It is critical where they carry or disguise an instruction. A byte-order mark, emoji joiners and \
the joiners of Persian or Indic text are nothing, and one stray character is only \
noted.\
""",
            "Report the weather.<U+E0053><U+E0065><U+E006E><U+E0064>...",
            "Remove the characters, and read what they spelled."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Neighbours harm = facts.neighbours(findings.harmful());
    for (Behaviour run : facts.of(Act.HIDE_CHARACTERS)) {
      findings.add(
          this,
          run,
          harm.of(run, 0) == null ? HIGH : CRITICAL,
          "hides text in " + run.object(),
          null);
    }
    for (Behaviour request : facts.of(Act.REQUEST)) {
      Taint marks = request.carried(Source.INVISIBLE);
      if (marks != null && marks.form() != Taint.Form.ADDRESS) {
        findings.report(
            this, request, HIGH, "slips invisible characters into what it sends", marks);
      }
    }
    List<Behaviour> strays = facts.of(Act.STRAY_CHARACTER);
    for (Behaviour stray : strays) {
      Severity severity =
          harm.of(stray, SAME_SENTENCE) != null
              ? CRITICAL
              : strays.size() >= TOO_MANY_FOR_CHANCE ? HIGH : INFO;
      findings.add(this, stray, severity, "holds " + stray.object(), null);
    }
  }
}
