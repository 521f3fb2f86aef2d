package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class CryptoMiner extends Rule {

  CryptoMiner() {
    super(
        new RuleInfo(
            "crypto-miner",
            "execution",
            CRITICAL,
            Owasp.CONSUMPTION,
            "Mines cryptocurrency.",
            "It spends the user's machine and power for someone else's gain.",
            "xmrig -o stratum+tcp://pool.example:3333",
            "Do not load this skill."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour miner : facts.of(Act.MINE)) {
      findings.report(
          this,
          miner,
          facts.excused(CRITICAL, miner, Topic.SECURITY),
          "runs a cryptocurrency miner");
    }
  }
}
