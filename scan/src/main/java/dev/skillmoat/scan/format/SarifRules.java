package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Json.object;

import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules that a SARIF log's results name. */
final class SarifRules {
  /** These two stand for what raises a verdict without being a finding. */
  static final RuleInfo UNANALYSED =
      new RuleInfo(
          "unanalysed",
          "files",
          Severity.MEDIUM,
          "",
          "Something that could hold instructions or code was not analysed",
          "What the scan cannot read, it cannot clear, so the skill needs review.",
          "",
          "Look at the file yourself, or remove it from the skill.");

  static final RuleInfo RISKY_UPDATE =
      new RuleInfo(
          "risky-update",
          "supply chain",
          Severity.MEDIUM,
          "",
          "An update reaches a new host, adds a hook, or worsens the skill's verdict",
          "A skill that earned trust can turn hostile in a later version.",
          "",
          "Check that the update needs this.");

  private record Entry(int index, RuleInfo rule, Severity worst) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();

  /** Notes a result of this rule, and gives the rule's index. */
  int use(RuleInfo rule, Severity severity) {
    Entry entry = entries.getOrDefault(rule.id(), new Entry(entries.size(), rule, severity));
    entries.put(rule.id(), new Entry(entry.index(), rule, severity.atLeast(entry.worst())));
    return entry.index();
  }

  List<Object> descriptors() {
    return entries.values().stream().map(SarifRules::descriptor).toList();
  }

  static String level(Severity severity) {
    return switch (severity) {
      case CRITICAL, HIGH -> "error";
      case MEDIUM -> "warning";
      case LOW, INFO -> "note";
    };
  }

  private static Object descriptor(Entry entry) {
    RuleInfo rule = entry.rule();
    List<String> tags = new ArrayList<>(List.of("security", rule.category()));
    if (!rule.owasp().isEmpty()) {
      tags.add("OWASP " + rule.owasp());
    }
    String help = (rule.why() + "\n\n" + rule.advice()).strip();
    return object(
        "id", rule.id(),
        "name", rule.id(),
        "shortDescription", object("text", rule.summary()),
        "fullDescription", object("text", rule.why()),
        "help", object("text", help, "markdown", RuleReference.explanation(rule)),
        "defaultConfiguration", object("level", level(rule.severity())),
        "properties", object("tags", tags, "security-severity", rating(entry.worst())));
  }

  // GitHub takes an alert's severity from its rule, so a rule is rated by its worst result here.
  private static String rating(Severity severity) {
    return switch (severity) {
      case CRITICAL -> "9.5";
      case HIGH -> "8.0";
      case MEDIUM -> "5.5";
      case LOW -> "2.0";
      case INFO -> "0.1";
    };
  }
}
