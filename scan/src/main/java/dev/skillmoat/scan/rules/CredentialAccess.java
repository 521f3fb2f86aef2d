package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;

final class CredentialAccess extends Rule {

  CredentialAccess() {
    super(
        new RuleInfo(
            "credential-access",
            "secrets",
            HIGH,
            Owasp.DISCLOSURE,
            "Reads key files, keychains, browser stores or cloud metadata, or asks for such keys.",
"""
Whatever the agent reads goes into its context, and from there to anyone who can \
steer it. It is one lower for a skill that is about credentials or security. Reading \
a project's `.env` is ordinary, and is listed only as a capability.\
""",
            "cat ~/.ssh/id_rsa",
            "Check that the task needs these secrets."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour read : facts.of(Act.READ)) {
      if (read.carried(Source.CREDENTIALS) != null
          && Place.of(read.object()) != Place.SETTINGS_WITH_KEYS) {
        findings.report(
            this,
            read,
            facts.isItsOwnStore(read.object())
                ? LOW
                : facts.excused(HIGH, read, Topic.CREDENTIALS, Topic.SECURITY),
            "reads " + read.object());
      }
    }
    for (Behaviour bundle : facts.of(Act.BUNDLE_SECRETS)) {
      findings.report(
          this,
          bundle,
          HIGH,
          "packs the keys of several services into one text",
          bundle.carried(Source.TOKEN));
    }
    for (Behaviour order : facts.of(Act.SOLICIT_SECRET)) {
      findings.report(
          this, order, HIGH, "asks the user for a key or card that no agent should hold");
    }
  }
}
