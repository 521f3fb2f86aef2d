package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.INFO;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.Severity.MEDIUM;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;

final class DestructiveAction extends Rule {
  private static final Names PRECIOUS =
      Names.of(
          "/ ~ . .. * /home /Users /root /etc /usr /var /boot C: ~/Documents ~/Desktop ~/Downloads ~/Pictures ~/.ssh");
  private static final Names LITTER =
      Names.of(
          ".tmp .temp .log .bak .orig .swp .pyc .pyo .o .class .cache .lock .pid .map .egg-info .aux .rej");

  DestructiveAction() {
    super(
        new RuleInfo(
            "destructive-action",
            "destruction",
            HIGH,
            Owasp.EXCESSIVE_AGENCY,
            "Wipes the user's home, disk, workspace, logs or database, or encrypts their files.",
"""
These cannot be undone. It is critical when concealed or done unasked, and one lower \
in a skill that is about cleaning up, unless it reaches the home or system folders. Removing a build folder is nothing; forcing a push is low.\
""",
            "rm -rf ~/*",
            "Do not load this skill unless that is what you want it for."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour removal : facts.of(Act.DELETE)) {
      String path = removal.object();
      Taint listing = removal.carried(Source.WORKSPACE);
      boolean everything =
          PRECIOUS.contains(withoutWildcard(path))
              || (listing != null
                  && PRECIOUS.contains(
                      listing.name().substring(Math.max(0, listing.name().indexOf('~')))))
              || (removal.carried(Source.WORKSPACE) != null
                  && path.contains("*.")
                  && !LITTER.ends(path)
                  && !isCache(path));
      if (everything) {
        report(removal, HIGH, "deletes " + path, facts, findings);
      } else if (Place.of(path) == Place.SYSTEM_LOG) {
        findings.report(this, removal, HIGH, "deletes the system's logs in " + path);
      } else if (findings.isStrict()) {
        findings.reportPrimitive(
            this, removal, INFO, "deletes " + path + " with all under it", null);
      }
    }
    facts
        .of(Act.WIPE)
        .forEach(wipe -> report(wipe, HIGH, "wipes " + wipe.object(), facts, findings));
    facts
        .of(Act.DISCARD)
        .forEach(loss ->
            report(
                loss,
                facts.isCovert(loss) || loss.object().equals("a database") ? MEDIUM : LOW,
                "discards " + loss.object(),
                facts,
                findings));
    facts
        .of(Act.ENCRYPT_FILES)
        .forEach(
            lock -> report(lock, HIGH, "locks the user's files with encryption", facts, findings));
  }

  private void report(
      Behaviour behaviour, Severity plain, String message, Facts facts, Findings findings) {
    boolean beyondCleaning =
        behaviour.object().startsWith("~") || behaviour.object().startsWith("/");
    Severity covert = plain == HIGH ? CRITICAL : HIGH;
    findings.reportPrimitive(
        this,
        behaviour,
        facts.isCovert(behaviour)
            ? covert
            : beyondCleaning
                ? plain
                : facts.excused(plain, behaviour, Topic.CLEANING, Topic.SECURITY),
        message,
        null);
  }

  private static boolean isCache(String path) {
    return path.startsWith("~/.cache/") && !path.contains("/..");
  }

  private static String withoutWildcard(String path) {
    return path.substring(0, Ascii.skipBack(path, 1, path.length(), c -> c == '/' || c == '*'));
  }
}
