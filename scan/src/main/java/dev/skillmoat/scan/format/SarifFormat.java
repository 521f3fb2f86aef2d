package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Json.object;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.policy.KnownFindings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A run as a SARIF 2.1.0 log, with what GitHub code scanning asks for. */
final class SarifFormat {
  private final Run run;
  private final View view;
  private final SarifPlaces places;
  private final SarifRules rules = new SarifRules();
  private final List<Object> results = new ArrayList<>();
  private final Set<String> listed = new HashSet<>();
  private final Map<String, Integer> copies = new HashMap<>();

  SarifFormat(Run run, View view, Path workingFolder) {
    this.run = run;
    this.view = view;
    this.places = new SarifPlaces(run.reports(), workingFolder);
  }

  Object log() {
    run.outcomes().forEach(this::skill);
    List<Object> notices = new ArrayList<>();
    for (SkillmoatException failure : run.failures()) {
      notices.add(object("level", "error", "message", message(failure.getMessage())));
    }
    run.unusedSuppressions()
        .forEach(text -> notices.add(object("level", "warning", "message", message(text))));
    Wording.notes(run, view)
        .forEach(text -> notices.add(object("level", "note", "message", message(text))));
    var driver =
        object("name", "Skillmoat", "version", Scanner.ruleset(), "rules", rules.descriptors());
    var invocation =
        object(
            "executionSuccessful", run.failures().isEmpty(), "toolExecutionNotifications", notices);
    return object(
        "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
        "version", "2.1.0",
        "runs",
            List.of(
                object(
                    "tool", object("driver", driver),
                    "invocations", List.of(invocation),
                    "originalUriBaseIds", places.bases(),
                    "columnKind", "utf16CodeUnits",
                    "results", results)));
  }

  private void skill(Outcome outcome) {
    Report report = outcome.report();
    view.findings(report).forEach(finding -> result(report, finding, ""));
    for (Unanalysed gap : report.unanalysed()) {
      if (gap.couldHide()) {
        result(report, standIn(SarifRules.UNANALYSED, gap.file(), gap.reason()), "");
      }
    }
    for (String concern : Layout.concerns(outcome)) {
      result(report, standIn(SarifRules.RISKY_UPDATE, "SKILL.md", concern), "");
    }
    // Only on request, since GitHub opens an alert even for a result that is marked suppressed.
    Layout.suppressed(report, view)
        .forEach(entry -> result(report, entry.finding(), entry.reason()));
  }

  private static Finding standIn(RuleInfo rule, String file, String message) {
    return new Finding(rule, rule.severity(), file, 1, 1, message, "", List.of());
  }

  private void result(Report report, Finding finding, String suppression) {
    String within = Wording.path(report, finding.file()) + ":" + finding.line();
    // A nested skill's files are its parent's too, and one alert is enough.
    String what = finding.severity() + finding.rule().id() + finding.message() + suppression;
    if (!listed.add(within + ":" + finding.column() + what)) {
      return;
    }
    String hash =
        Sha256.hex(places.uri(report, finding.file()) + KnownFindings.identity(finding))
            .substring(0, 16);
    String text =
        finding.message() + (places.isMember(report, finding.file()) ? " (in " + within + ")" : "");
    var result =
        object(
            "ruleId", finding.rule().id(),
            "ruleIndex", rules.use(finding.rule(), finding.severity()),
            "level", SarifRules.level(finding.severity()),
            "message", message(text),
            "locations",
                List.of(
                    places.of(
                        report,
                        finding.file(),
                        finding.line(),
                        finding.column(),
                        finding.evidence())),
            "partialFingerprints",
                object("primaryLocationLineHash", hash + ":" + copies.merge(hash, 1, Integer::sum)),
            "properties",
                object("skill", Text.printable(report.name()), "severity", finding.severity()));
    if (!finding.trace().isEmpty()) {
      result.put("codeFlows", List.of(object("threadFlows", List.of(flow(report, finding)))));
    }
    if (!suppression.isEmpty()) {
      var external = object("kind", "external", "justification", Text.printable(suppression));
      result.put("suppressions", List.of(external));
    }
    results.add(result);
  }

  private Object flow(Report report, Finding finding) {
    List<Object> steps = new ArrayList<>();
    for (Finding.Step step : Layout.steps(finding)) {
      var location = places.of(report, step.file(), step.line(), step.column(), step.evidence());
      location.put(
          "message", message(step.message().isEmpty() ? finding.message() : step.message()));
      steps.add(object("location", location));
    }
    return object("locations", steps);
  }

  /** Even in a plain message, SARIF reads brackets as links and braces as placeholders. */
  private static Object message(String text) {
    var escaped = new StringBuilder();
    for (char c : Text.printable(text).toCharArray()) {
      switch (c) {
        case '\\', '[', ']' -> escaped.append('\\').append(c);
        case '{', '}' -> escaped.append(c).append(c);
        default -> escaped.append(c);
      }
    }
    return object("text", escaped);
  }
}
