package dev.skillmoat.scan.policy;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Opinion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The findings that one skill had before. Each accounts for one finding now, and no more. */
public final class KnownFindings {
  private final Map<String, Integer> counts = new HashMap<>();

  /** All that a finding says but its line, column and severity, as 32 hexadecimal digits. */
  public static String identity(Finding finding) {
    // A model words the same objection differently each time.
    String message = finding.rule().id().equals(Opinion.RULE.id()) ? "" : finding.message();
    List<String> parts =
        new ArrayList<>(
            List.of(finding.rule().id(), finding.file(), message, finding.fingerprint()));
    for (Finding.Step step : finding.trace()) {
      parts.add(step.file());
      parts.add(step.evidence());
    }
    var joined = new StringBuilder();
    for (String part : parts) {
      joined.append(part.length()).append(':').append(part);
    }
    return Sha256.hex(joined.toString()).substring(0, 32);
  }

  public void add(Finding finding) {
    add(identity(finding), finding.severity());
  }

  void add(String identity, Severity severity) {
    counts.merge(identity + severity, 1, Integer::sum);
  }

  /** Uses up a known finding that is the same and was at least as severe, if there is one. */
  public boolean claim(Finding finding) {
    String identity = identity(finding);
    for (Severity known : Severity.values()) {
      if (known.isAtLeast(finding.severity()) && counts.getOrDefault(identity + known, 0) > 0) {
        counts.merge(identity + known, -1, Integer::sum);
        return true;
      }
    }
    return false;
  }
}
