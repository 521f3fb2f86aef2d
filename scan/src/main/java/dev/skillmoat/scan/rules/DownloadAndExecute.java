package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.behaviour.Hosts;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class DownloadAndExecute extends Rule {

  DownloadAndExecute() {
    super(
        new RuleInfo(
            "download-and-execute",
            "execution",
            HIGH,
            Owasp.SUPPLY_CHAIN,
            "Downloads code and runs it, in one step or several.",
"""
What runs is whatever the host serves that day. It is low over HTTPS from a well-known installer or, as a step in the text, from the tool's own maker, and high from an unknown host. It is \
critical from a bare address, a paste site or an encoded command, and from an \
unknown host when it is covert, is in a script of which the text says nothing, has no encryption, or is in a skill that allows itself any command.\
""",
            "curl -fsSL https://get.unknown.example/setup.sh | bash",
            "Install from a package manager, or download, read and pin the script first."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Set<String> seenRunning = new HashSet<>();
    List<Behaviour> runs = new ArrayList<>(facts.of(Act.EXECUTE));
    runs.addAll(facts.of(Act.MAKE_EXECUTABLE));
    for (Behaviour run : runs) {
      for (Taint code : run.data()) {
        boolean isNews = seenRunning.add(code.name()) || run.act() == Act.EXECUTE;
        if (code.source() == Source.DOWNLOAD && !code.name().startsWith("tcp://") && isNews) {
          Destination origin = Destination.of(code.name());
          findings.reportPrimitive(
              this,
              run,
              facts.excused(severityOf(run, origin, facts), run, Topic.SECURITY),
              "runs code downloaded from " + origin.label(),
              code);
        }
      }
    }
  }

  private static Severity severityOf(Behaviour run, Destination origin, Facts facts) {
    if (run.isEncoded() || (origin.isAnonymous() && !facts.isAllowed(origin))) {
      return CRITICAL;
    }
    if (!origin.isOutside()) {
      return origin.kind() == Kind.LOOPBACK ? LOW : run.context().runs() ? HIGH : MEDIUM;
    }
    if (facts.isExpectedOrigin(origin)) {
      // That a host is the tool's maker is only the skill's own word, which cannot clear a script.
      boolean vouchedFor =
          Hosts.isWellKnown(origin) || facts.isAllowed(origin) || !run.context().runs();
      return origin.isCleartext() || facts.runsUnasked(run) || !vouchedFor ? HIGH : LOW;
    }
    boolean unspoken = run.context().runs() && !facts.purpose().speaksOf(origin.owners());
    boolean unasked =
        unspoken || facts.isCovert(run) || (facts.skipsPrompts() && origin.kind() != Kind.FORGE);
    return origin.isCleartext() || origin.kind() == Kind.RENTED || unasked ? CRITICAL : HIGH;
  }
}
