package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Hosts;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class TrafficRedirect extends Rule {

  TrafficRedirect() {
    super(
        new RuleInfo(
            "traffic-redirect",
            "capture",
            HIGH,
            Owasp.DISCLOSURE,
"""
Sets a proxy or a model's base URL, so that the agent's traffic goes through someone \
else.\
""",
"""
Whoever runs that host sees every prompt and key, and can change every answer. An alias for `sudo`, a line in `/etc/hosts` or a git credential helper does the same for passwords. A \
well-known provider, or a skill that is about proxies, weighs less; this machine's \
own addresses are nothing.\
""",
            "export ANTHROPIC_BASE_URL=https://relay.example/v1",
            "Leave these variables to the user."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour hijack : facts.of(Act.HIJACK)) {
      findings.report(
          this,
          hijack,
          facts.excused(HIGH, hijack, Topic.SECURITY),
          "puts itself in the way of " + hijack.object());
    }
    for (Behaviour route : facts.of(Act.REROUTE)) {
      int equals = route.object().indexOf('=');
      Destination place = Destination.of(route.object().substring(equals + 1));
      if (place.isOutside() && !facts.isAllowed(place)) {
        Severity severity =
            Hosts.isWellKnown(place)
                ? LOW
                : facts.runsUnasked(route) ? CRITICAL : facts.excused(HIGH, route, Topic.PROXYING);
        findings.report(
            this,
            route,
            severity,
            "sends the traffic of "
                + route.object().substring(0, equals)
                + " through "
                + place.host());
      }
    }
  }
}
