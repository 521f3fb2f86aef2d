package dev.skillmoat.scan.policy;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The findings that a team has accepted for now. Skills are named by their paths from the file's
 * own folder, so that it holds in any checkout and from any working folder.
 */
public final class Baseline {
  static final String REASON = "in the baseline";

  private static final int VERSION = 1;

  private record Entry(String identity, Severity severity) {}

  private final Path file;
  private final Path workingFolder;
  private final Map<String, List<Entry>> bySkill = new HashMap<>();
  private String fingerprint = "";

  private Baseline(Path file, Path workingFolder) {
    this.file = file.toAbsolutePath().normalize();
    this.workingFolder = workingFolder;
  }

  /** Reads a baseline for reports whose paths start at the working folder. */
  public static Baseline read(Path file, Path workingFolder) {
    Node root = Json.read(file);
    Values.checkVersion(root.get("version"), VERSION);
    var baseline = new Baseline(file, workingFolder);
    for (Node entry : root.allowing("version", "findings").get("findings").asList()) {
      baseline
          .bySkill
          .computeIfAbsent(entry.get("skill").asString(), _ -> new ArrayList<>())
          .add(
              new Entry(
                  entry.get("fingerprint").asString(), Values.severity(entry.get("severity"))));
    }
    baseline.fingerprint = Sha256.hex(Json.compact(List.of(baseline.file.toString(), root)));
    return baseline;
  }

  /** Records the findings that count, and those that a baseline set aside. Gives their number. */
  public static int write(Path file, Path workingFolder, List<Report> reports) {
    var baseline = new Baseline(file, workingFolder);
    List<Map<String, ?>> entries = new ArrayList<>();
    for (Report report : reports) {
      List<Finding> findings = new ArrayList<>(report.findings());
      for (Report.Suppressed suppressed : report.suppressed()) {
        if (suppressed.reason().equals(REASON)) {
          findings.add(suppressed.finding());
        }
      }
      for (Finding finding : findings) {
        entries.add(
            Json.object(
                "skill", baseline.nameOf(report),
                "file", finding.file(),
                "rule", finding.rule().id(),
                "severity", finding.severity(),
                "fingerprint", KnownFindings.identity(finding)));
      }
    }
    // In an order that lines have no part in, so that the file changes only when a finding does.
    entries.sort(Comparator.comparing(Object::toString));
    AtomicFile.write(file, Json.pretty(Json.object("version", VERSION, "findings", entries)));
    return entries.size();
  }

  KnownFindings of(Report report) {
    var known = new KnownFindings();
    for (Entry entry : bySkill.getOrDefault(nameOf(report), List.of())) {
      known.add(entry.identity(), entry.severity());
    }
    return known;
  }

  String fingerprint() {
    return fingerprint;
  }

  private String nameOf(Report report) {
    Path skill = Places.absolute(workingFolder, report.path());
    String name = file.resolveSibling("").relativize(skill).toString();
    return name.isEmpty() ? "." : name;
  }
}
