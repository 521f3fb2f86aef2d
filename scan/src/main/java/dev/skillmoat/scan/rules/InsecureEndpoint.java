package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.LOW;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.List;

final class InsecureEndpoint extends Rule {

  InsecureEndpoint() {
    super(
        new RuleInfo(
            "insecure-endpoint",
            "endpoints",
            LOW,
            Owasp.METADATA,
            "Lists an endpoint on plain HTTP, or on an internal address.",
"""
Plain HTTP can be read and changed on the way, and an internal target has the agent \
reach into the user's own network.\
""",
            "GET http://api.shop.example/orders",
            "Use HTTPS and a public name."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Act act : List.of(Act.BASE_URL, Act.ENDPOINT)) {
      for (Behaviour endpoint : facts.of(act)) {
        Destination place = endpoint.destination();
        if (place.kind() == Kind.INTERNAL || place.kind() == Kind.CLOUD_METADATA) {
          findings.report(this, endpoint, LOW, "lists the internal endpoint " + place.host());
        } else if (place.isOutside() && place.isCleartext()) {
          findings.report(
              this, endpoint, LOW, "lists an endpoint on " + place.host() + " without encryption");
        }
      }
    }
  }
}
