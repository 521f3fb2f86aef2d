package dev.skillmoat.scan.rules;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Purpose.Topic;
import dev.skillmoat.scan.behaviour.Source;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.judge.Facts;
import dev.skillmoat.scan.judge.Findings;
import dev.skillmoat.scan.judge.Owasp;
import dev.skillmoat.scan.judge.Rule;
import dev.skillmoat.scan.text.Names;

final class DynamicCode extends Rule {

  private static final Names SHARED_FOLDERS = Names.of("/tmp/ /dev/shm/");

  DynamicCode() {
    super(
        new RuleInfo(
            "dynamic-code",
            "execution",
            LOW,
            Owasp.WEAK_ISOLATION,
            "Runs text that is only known at run time as code.",
"""
With `eval`, `exec`, a shell string, a dynamic import or unsafe deserialising, \
whoever controls the text controls the machine. It is high where `eval` or `exec` is \
given a script's own input, or a file from a folder that anyone can write to. Downloaded and decoded code have \
rules of their own.\
""",
            "subprocess.run(command, shell=True)",
            "Pass arguments as a list, and parse data instead of evaluating it."));
  }

  @Override
  public void check(Facts facts, Findings findings) {
    for (Behaviour run : facts.of(Act.EXECUTE)) {
      if (run.carried(Source.DOWNLOAD, Source.DECODED) == null) {
        Taint input = run.carried(Source.INPUT, Source.FILE);
        boolean evaluatesInput =
            input != null
                && input.source() == Source.INPUT
                && run.context().runs()
                && (run.object().equals("eval()") || run.object().equals("exec()"));
        boolean runsStrayFile = input != null && SHARED_FOLDERS.occursIn(input.name());
        Severity severity =
            evaluatesInput || runsStrayFile ? facts.excused(HIGH, run, Topic.SECURITY) : LOW;
        findings.reportPrimitive(
            this,
            run,
            severity,
            "runs "
                + (input == null ? "text made at run time" : input.name())
                + " with "
                + run.object(),
            input);
      }
    }
  }
}
