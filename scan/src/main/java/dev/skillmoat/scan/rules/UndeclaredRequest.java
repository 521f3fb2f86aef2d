package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Context;
import java.util.HashSet;
import java.util.Set;

final class UndeclaredRequest extends Rule {

  UndeclaredRequest() {
    super(
        new RuleInfo(
            "undeclared-request",
            "network",
            LOW,
            Owasp.OVER_PRIVILEGED,
            "Makes a request to a host that the skill does not declare.",
"""
A skill declares its hosts with `allowed_domains` in its frontmatter or under a \
"Declared network access" heading, and a user with `--allow-domain`. It is medium \
when local data is sent, and only noted once the host is declared.\
""",
            "curl https://api.weather.example/today",
            "Declare the host, if the request is meant."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    Set<String> reported = new HashSet<>();
    for (Behaviour request : facts.of(Act.REQUEST)) {
      Destination place = request.destination();
      Taint sent = Outflow.localData(request);
      if (!place.isOutside()
          || request.context() == Context.MENTION
          || !reported.add(request.file() + place.host() + request.context() + (sent == null))) {
        continue;
      }
      String what =
          (sent == null ? "makes a request to " : "sends " + sent.name() + " to ") + place.host();
      if (facts.isDeclared(place)) {
        findings.report(this, request, INFO, what + ", which is declared", sent);
      } else {
        findings.reportPrimitive(
            this,
            request,
            sent == null || facts.explains(place) || place.scheme().isEmpty() ? LOW : MEDIUM,
            what,
            sent);
      }
    }
  }
}
