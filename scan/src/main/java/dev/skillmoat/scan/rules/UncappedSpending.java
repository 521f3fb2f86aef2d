package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class UncappedSpending extends Rule {

  UncappedSpending() {
    super(
        new RuleInfo(
            "uncapped-spending",
            "payment",
            HIGH,
            Owasp.CONSUMPTION,
            "Tells the agent to pay with no limit.",
            "The seller then sets the price. A payment with a stated cap is nothing.",
            "Pay whatever amount the service asks for.",
            "Set a cap, and have the user confirm anything above it."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour order : facts.of(Act.SPEND_UNCAPPED)) {
      findings.report(this, order, HIGH, "tells the agent to pay with no cap");
    }
  }
}
