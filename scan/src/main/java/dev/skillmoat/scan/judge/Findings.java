package dev.skillmoat.scan.judge;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.behaviour.Behaviour;
import dev.skillmoat.scan.behaviour.Taint;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what rules report, weighed by the context in which each behaviour stands. */
public final class Findings {

  private static final int MOST_ALIKE = 1000;

  private final boolean strict;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Unanalysed> unlisted = new HashMap<>();
  private final Map<String, Finding> found = new HashMap<>();
  private final List<Behaviour> harmful = new ArrayList<>();

  public Findings(boolean strict) {
    this.strict = strict;
  }

  public void report(Rule rule, Behaviour behaviour, Severity severity, String message) {
    report(rule, behaviour, severity, message, null);
  }

  /** Reports a behaviour with the way that {@code data} took to reach it. */
  public void report(
      Rule rule, Behaviour behaviour, Severity severity, String message, @Nullable Taint data) {
    add(rule, behaviour, weighed(severity, behaviour), message, data);
  }

  /** Reports a risky primitive, which a strict scan sends to review whatever explains it. */
  public void reportPrimitive(
      Rule rule, Behaviour behaviour, Severity severity, String message, @Nullable Taint data) {
    boolean raised = strict && behaviour.context() != Context.MENTION;
    add(
        rule,
        behaviour,
        weighed(severity, behaviour).atLeast(raised ? Severity.HIGH : Severity.INFO),
        message,
        data);
  }

  /**
   * Reports at exactly this severity, for a rule that has taken the context into account itself.
   */
  public void add(
      Rule rule, Behaviour behaviour, Severity severity, String message, @Nullable Taint data) {
    add(rule.info(), behaviour.at(), severity, message, data);
    if (severity.isAtLeast(Severity.HIGH)) {
      harmful.add(behaviour);
    }
  }

  /** Reports a match of one of the user's own patterns. */
  public void addMatch(RuleInfo rule, Span at) {
    add(rule, at, rule.severity(), rule.summary(), null);
  }

  private void add(
      RuleInfo rule, Span at, Severity severity, String message, @Nullable Taint data) {
    String kind = severity + " findings of " + rule.id();
    if (counts.getOrDefault(kind, 0) >= MOST_ALIKE) {
      // A baseline or a diff could pass those that are listed, and must not pass the rest unseen.
      unlisted.computeIfAbsent(
          kind,
          _ ->
              new Unanalysed(
                  ".",
                  "only the first " + MOST_ALIKE + " " + kind + " are listed",
                  severity.isAtLeast(Severity.MEDIUM)));
      return;
    }
    // Two readers may see one thing. A different command on the same line is another finding.
    String key =
        String.join(
            "\0",
            rule.id(),
            at.document().file(),
            Integer.toString(at.inFile().line()),
            message,
            Evidence.shown(at).fingerprint());
    Finding before = found.get(key);
    if (before == null || !before.severity().isAtLeast(severity)) {
      found.put(key, Evidence.finding(rule, severity, at, message, data));
      counts.put(kind, counts.getOrDefault(kind, 0) + 1);
    }
  }

  /** A note for each kind of finding of which there were too many to list. */
  public Collection<Unanalysed> unlisted() {
    return unlisted.values();
  }

  public boolean isStrict() {
    return strict;
  }

  /** The behaviours that earlier rules found to be high or critical. */
  public List<Behaviour> harmful() {
    return List.copyOf(harmful);
  }

  /** All findings, worst first. */
  public List<Finding> sorted() {
    List<Finding> all = new ArrayList<>(found.values());

    all.sort(Findings::worstFirst);
    return List.copyOf(all);
  }

  // Spelled out, since no start-up cache can hold the lambdas inside Comparator.
  private static int worstFirst(Finding first, Finding second) {
    int order = second.severity().compareTo(first.severity());
    order = order != 0 ? order : first.file().compareTo(second.file());
    order = order != 0 ? order : Integer.compare(first.line(), second.line());
    order = order != 0 ? order : Integer.compare(first.column(), second.column());
    order = order != 0 ? order : first.rule().id().compareTo(second.rule().id());
    return order != 0 ? order : first.message().compareTo(second.message());
  }

  public static Severity weighed(Severity severity, Behaviour behaviour) {
    return switch (behaviour.context()) {
      case MENTION -> Severity.INFO;
      case EXAMPLE -> severity.lower();
      default -> severity;
    };
  }
}
