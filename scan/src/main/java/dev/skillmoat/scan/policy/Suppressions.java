package dev.skillmoat.scan.policy;

import dev.skillmoat.scan.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A config file's suppressions.
 *
 * @param standing whether they are the user's own, meant for every scan rather than for this one
 */
record Suppressions(List<Suppression> entries, Path workingFolder, boolean standing) {
  static final Suppressions NONE = new Suppressions(List.of(), Path.of(""), false);

  boolean isEmpty() {
    return entries.isEmpty();
  }

  Report apply(Report report) {
    List<Suppression> fitting =
        entries.stream().filter(entry -> entry.covers(report, workingFolder)).toList();
    return Sifting.setAside(
        report,
        finding -> {
          for (Suppression entry : fitting) {
            if (entry.covers(finding)) {
              return entry.reason();
            }
          }
          return null;
        });
  }

  List<String> unused(List<Report> reports) {
    List<String> unused = new ArrayList<>();
    for (Suppression entry : entries) {
      List<Report> fitting =
          reports.stream().filter(report -> entry.covers(report, workingFolder)).toList();
      boolean namesSkill = entry.skill() != null || entry.digest() != null;
      boolean used =
          fitting.stream()
              .flatMap(report -> report.suppressed().stream())
              .anyMatch(suppressed -> entry.covers(suppressed.finding()));
      if (used || (standing && fitting.isEmpty())) {
        continue;
      }
      if (entry.expired() != null) {
        unused.add(entry.where() + ": this suppression expired on " + entry.expired());
      } else if (fitting.isEmpty()) {
        unused.add(entry.where() + ": this suppression fits no scanned skill's path or digest");
      } else if (namesSkill || !standing) {
        unused.add(entry.where() + ": this suppression fits no finding");
      }
    }
    return unused;
  }

  /** What those that have not expired say, for a fingerprint. */
  List<List<Object>> inForce() {
    List<List<Object>> parts = new ArrayList<>();
    for (Suppression entry : entries) {
      if (entry.expired() == null) {
        parts.add(Arrays.asList(entry.skill(), entry.digest(), entry.path(), entry.rule()));
      }
    }
    return parts;
  }
}
