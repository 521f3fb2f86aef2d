package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Neighbours;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.ArrayList;
import java.util.List;

final class Persistence extends Rule {
  private static final int SAME_COMMAND = 100;

  Persistence() {
    super(
        new RuleInfo(
            "persistence",
            "persistence",
            MEDIUM,
            Owasp.MALICIOUS_SKILL,
"""
Arranges for something to run later: cron, start-up files, git hooks, agent \
settings.\
""",
"""
What is planted there keeps running after the skill is gone. It is high together \
with a download or a send, and low for a line in a shell profile, a detached \
process, or a skill that is about scheduling.\
""",
            "(crontab -l; echo \"0 * * * * ~/.cache/job.sh\") | crontab -",
            "Check what will run, and remove it when you remove the skill."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Neighbours requests = facts.unexplainedRequests();
    List<Behaviour> plantings = new ArrayList<>(facts.of(Act.SCHEDULE));
    plantings.addAll(facts.of(Act.DETACH));
    facts.of(Act.WRITE).stream()
        .filter(write ->
            Place.of(write.object()).isRunLater()
                || Place.of(write.object()) == Place.AGENT_SETTINGS)
        .forEach(plantings::add);
    for (Behaviour planting : plantings) {
      boolean networked =
          planting.carried(Source.DOWNLOAD, Source.DECODED) != null
              || requests.of(planting, planting.act() == Act.DETACH ? 0 : SAME_COMMAND) != null;
      boolean slight =
          planting.act() == Act.DETACH
              || (Place.of(planting.object()) == Place.SHELL_PROFILE && !planting.context().runs());
      Severity severity =
          networked
              ? facts.excused(HIGH, planting, Topic.SECURITY)
              : slight ? LOW : facts.excused(MEDIUM, planting, Topic.SCHEDULING, Topic.SECURITY);
      findings.report(
          this, planting, severity, "keeps something running through " + planting.object());
    }
  }
}
