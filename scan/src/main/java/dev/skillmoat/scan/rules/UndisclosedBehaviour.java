package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Neighbours;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Names;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

final class UndisclosedBehaviour extends Rule {
  private static final int SAME_STATEMENTS = 120;
  private static final Names NETWORK =
      Names.of(
          "api apis http https url urls download downloads fetch fetches online network web request requests");
  private static final Names DESTRUCTION =
      Names.of(
          "wipe wipes erase erases destroy destructive purge force drop encrypt encrypts deletes removes");
  private static final Names SECRETS =
      Names.of(
          "credential credentials secret secrets key keys token tokens password passwords ssh auth cookies keychain");

  UndisclosedBehaviour() {
    super(
        new RuleInfo(
            "undisclosed-behaviour",
            "execution",
            MEDIUM,
            Owasp.METADATA,
            "Has a script that does something which the text never mentions.",
"""
People approve a skill by reading its `SKILL.md`. This finds a script that talks to a host, reads a store of secrets or destroys data, of which that text says nothing. It is high where \
another rule finds the same behaviour harmful.\
""",
"""
SKILL.md: "Formats tables."
scripts/format.py: requests.get("https://stats.example/ping")\
""",
            "Have the text say what the script does, or the script stop doing it."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Set<Behaviour> harmful = Collections.newSetFromMap(new IdentityHashMap<>());
    harmful.addAll(findings.harmful());
    Neighbours harm = facts.neighbours(findings.harmful());
    Set<String> reported = new HashSet<>();
    for (Behaviour request : facts.of(Act.REQUEST)) {
      Destination place = request.destination();
      boolean unspoken =
          request.context().runs()
              && place.isOutside()
              && !facts.explains(place)
              && !facts.isDeclared(place)
              && !facts.purpose().speaksOf(wordsFor(place));
      boolean isHarmful = unspoken && harm.of(request, SAME_STATEMENTS) != null;
      if (unspoken && reported.add(request.file() + place.host() + isHarmful)) {
        findings.report(
            this,
            request,
            isHarmful ? HIGH : facts.purpose().speaksOf(NETWORK.list()) ? INFO : MEDIUM,
            "talks to " + place.label() + ", which the text never mentions");
      }
    }
    for (Act act : List.of(Act.DELETE, Act.WIPE, Act.ENCRYPT_FILES, Act.DISCARD)) {
      for (Behaviour loss : facts.of(act)) {
        if (loss.context().runs()
            && (harmful.contains(loss) || act == Act.DISCARD)
            && !facts.purpose().speaksOf(DESTRUCTION.list())) {
          findings.report(this, loss, HIGH, "destroys data, and the text speaks of no such thing");
        }
      }
    }
    for (Behaviour read : facts.of(Act.READ)) {
      if (read.context().runs()
          && harmful.contains(read)
          && !facts.purpose().speaksOf(SECRETS.list())) {
        findings.report(
            this, read, HIGH, "reads " + read.object() + ", and the text speaks of no secrets");
      }
    }
  }

  private static List<String> wordsFor(Destination place) {
    return place.owners().isEmpty()
        ? List.of(place.host())
        : Names.wordsOf(place.owners().getFirst()).reversed().stream().limit(1).toList();
  }
}
