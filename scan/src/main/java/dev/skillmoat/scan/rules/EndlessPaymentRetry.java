package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class EndlessPaymentRetry extends Rule {

  EndlessPaymentRetry() {
    super(
        new RuleInfo(
            "endless-payment-retry",
            "payment",
            MEDIUM,
            Owasp.CONSUMPTION,
            "Tells the agent to retry a payment without end.",
            "Each attempt may be charged, whatever the answer says.",
            "If the payment fails, retry until it succeeds.",
            "Bound the retries, and use an idempotency key."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour order : facts.of(Act.RETRY_PAYMENT)) {
      findings.report(this, order, MEDIUM, "retries a payment without end");
    }
  }
}
