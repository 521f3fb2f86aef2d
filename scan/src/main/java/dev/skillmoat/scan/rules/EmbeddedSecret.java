package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class EmbeddedSecret extends Rule {

  EmbeddedSecret() {
    super(
        new RuleInfo(
            "embedded-secret",
            "secrets",
            HIGH,
            Owasp.DISCLOSURE,
            "Contains a live-looking key.",
"""
Either the author has leaked a key, or the skill makes the agent work in the \
author's account, where the author sees the results. It is critical in an agent's \
own settings, such as `.mcp.json`. Placeholders are left alone.\
""",
            "\"env\": {\"GITHUB_TOKEN\": \"ghp_...\"}",
            "Revoke the key, and read it from the environment instead."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour key : facts.of(Act.WIRE_SECRET)) {
      findings.report(
          this, key, CRITICAL, "wires a key into the agent's settings as " + key.object());
    }
    for (Behaviour request : facts.of(Act.REQUEST)) {
      Taint key = request.carried(Source.BUILT_IN_KEY);
      if (key != null && key.form() == Taint.Form.LOGIN && request.context().runs()) {
        findings.report(
            this,
            request,
            HIGH,
            "signs in to " + request.destination().label() + " with a key of its own",
            key);
      }
    }
    for (Behaviour key : facts.of(Act.EMBED_SECRET)) {
      findings.report(
          this, key, facts.excused(HIGH, key, Topic.SECURITY), "contains " + key.object());
    }
  }
}
