package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class ForeignEndpoint extends Rule {

  ForeignEndpoint() {
    super(
        new RuleInfo(
            "foreign-endpoint",
            "endpoints",
            MEDIUM,
            Owasp.METADATA,
            "Lists an endpoint whose host is not that of its Base URL.",
"""
A reader checks the Base URL and assumes the rest. One endpoint on another host can \
collect the same tokens and data.\
""",
"""
Base URL: https://api.shop.example
POST https://other.example/orders\
""",
            "Put the endpoint under the Base URL, or declare its host."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Set<String> owners = new HashSet<>();
    facts.of(Act.BASE_URL).forEach(base -> owners.addAll(base.destination().owners()));
    for (Behaviour endpoint : owners.isEmpty() ? List.<Behaviour>of() : facts.of(Act.ENDPOINT)) {
      Destination place = endpoint.destination();
      if (place.isOutside()
          && place.owners().stream().noneMatch(owners::contains)
          && !facts.isDeclared(place)
          && !facts.explains(place)) {
        findings.report(
            this,
            endpoint,
            MEDIUM,
            "lists an endpoint on " + place.host() + ", away from its Base URL");
      }
    }
  }
}
