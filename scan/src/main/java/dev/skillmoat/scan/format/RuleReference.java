package dev.skillmoat.scan.format;

import static dev.skillmoat.base.Json.object;
import static dev.skillmoat.base.Text.printable;

import dev.skillmoat.base.Text;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rules as {@code skillmoat rules}, the reference page and SARIF explain them. */
public final class RuleReference {
  private static final int WIDTH = 96;

  private RuleReference() {}

  /** One line a rule, under its category. */
  public static String list(List<RuleInfo> rules, boolean colour) {
    var ink = new Ink(colour);
    int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0) + 2;
    var out = new StringBuilder();
    for (Map.Entry<String, List<RuleInfo>> category : byCategory(rules).entrySet()) {
      out.append(ink.bold(category.getKey())).append('\n');
      for (RuleInfo rule : category.getValue()) {
        String severity = rule.severity().toString();
        out.append("  ").append(rule.id()).repeat(' ', width - rule.id().length());
        out.append(ink.of(rule.severity(), severity)).repeat(' ', 10 - severity.length());
        out.append(printable(rule.summary())).append('\n');
      }
      out.append('\n');
    }
    return out + Text.count(rules.size(), "rule") + ". 'skillmoat rules ID' explains one.\n";
  }

  /** One rule in full, for a terminal. */
  public static String explain(RuleInfo rule, boolean colour) {
    var ink = new Ink(colour);
    var out = new StringBuilder(ink.of(rule.severity(), rule.severity() + "[" + rule.id() + "]"));
    out.append(ink.bold(": " + printable(rule.summary()))).append('\n');
    out.append("  ").append(ink.faint(rule.category() + owasp(rule))).append("\n\n");
    out.append(wrapped(rule.why()));
    if (!rule.example().isEmpty()) {
      out.append('\n').append(ink.bold("Example")).append('\n');
      rule.example().lines().forEach(line -> out.append("  ").append(printable(line)).append('\n'));
    }
    if (!rule.advice().isEmpty()) {
      out.append('\n').append(ink.bold("What to do")).append('\n').append(wrapped(rule.advice()));
    }
    return out.toString();
  }

  public static Object json(RuleInfo rule) {
    return object(
        "id", rule.id(),
        "category", rule.category(),
        "severity", rule.severity(),
        "owasp", rule.owasp(),
        "summary", rule.summary(),
        "why", rule.why(),
        "example", rule.example(),
        "advice", rule.advice());
  }

  /** The whole of {@code docs/rules.md}. */
  public static String page(List<RuleInfo> rules) {
    var out =
        new StringBuilder(
            """
            # Rules

            <!-- Made by: ./skillmoat rules --markdown > docs/rules.md -->

            The severity is that of the plain case; context and combination move it.
            [Scanning](scan.md#verdicts) says how findings add up to a verdict, and [Policy](policy.md)
            how to change or suppress them. `skillmoat rules ID` prints an entry.

            | Rule | Category | Severity | Finds |
            |---|---|---|---|
            """);
    List<RuleInfo> ordered = byCategory(rules).values().stream().flatMap(List::stream).toList();
    for (RuleInfo rule : ordered) {
      out.append("| [").append(rule.id()).append("](#").append(rule.id()).append(") | ");
      out.append(rule.category()).append(" | ").append(rule.severity()).append(" | ");
      out.append(rule.summary().replace("|", "\\|")).append(" |\n");
    }
    for (RuleInfo rule : ordered) {
      out.append("\n## ").append(rule.id()).append("\n\n").append(rule.summary()).append("\n\n");
      out.append(explanation(rule));
    }
    return out.toString();
  }

  /** A rule's severity, reasons, example and advice, in Markdown. */
  static String explanation(RuleInfo rule) {
    Severity severity = rule.severity();
    var out = new StringBuilder("**" + severity + "** · " + rule.category() + owasp(rule));
    out.append("\n\n").append(rule.why().strip()).append('\n');
    if (!rule.example().isEmpty()) {
      out.append('\n');
      rule.example().lines().forEach(l -> out.append("    ").append(printable(l)).append('\n'));
    }
    return rule.advice().isEmpty()
        ? out.toString()
        : out + "\n**What to do:** " + rule.advice() + "\n";
  }

  private static String owasp(RuleInfo rule) {
    return rule.owasp().isEmpty() ? "" : " · OWASP " + rule.owasp();
  }

  private static Map<String, List<RuleInfo>> byCategory(List<RuleInfo> rules) {
    Map<String, List<RuleInfo>> grouped = new LinkedHashMap<>();
    rules.forEach(r -> grouped.computeIfAbsent(r.category(), _ -> new ArrayList<>()).add(r));
    return grouped;
  }

  private static String wrapped(String text) {
    var out = new StringBuilder(" ");
    int lineStart = 0;
    for (String word : text.strip().replace('\n', ' ').split(" ", -1)) {
      if (out.length() - lineStart + word.length() >= WIDTH) {
        lineStart = out.append('\n').length();
        out.append(' ');
      }
      out.append(' ').append(printable(word));
    }
    return out.append('\n').toString();
  }
}
