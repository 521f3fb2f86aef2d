package dev.skillmoat.scan.policy;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.PatternRule;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A team's changes to the default scan. Immutable. */
public final class Policy {
  public static final Policy DEFAULT = new Policy(List.of(), false, List.of());

  private final List<String> allowedHosts;
  private final boolean strict;
  private final List<PatternRule> patternRules;
  private final Map<String, Severity> severities;
  private final Suppressions suppressions;
  private final @Nullable Baseline baseline;

  public Policy(List<String> allowedHosts, boolean strict, List<PatternRule> patternRules) {
    this(allowedHosts, strict, patternRules, Map.of(), Suppressions.NONE, null);
  }

  Policy(
      List<String> allowedHosts,
      boolean strict,
      List<PatternRule> patternRules,
      Map<String, Severity> severities,
      Suppressions suppressions,
      @Nullable Baseline baseline) {
    this.allowedHosts = List.copyOf(allowedHosts);
    this.strict = strict;
    this.patternRules = List.copyOf(patternRules);
    this.severities = severities;
    this.suppressions = suppressions;
    this.baseline = baseline;
  }

  /** Reads the file that the user named. Skills' paths in it start at the working folder. */
  public static Policy read(Path file, Path workingFolder, UserDirs dirs) {
    return new PolicyFile(workingFolder, dirs.home(), false, InstantSource.system()).read(file);
  }

  /** Reads {@code policy.yaml} in the user's own config folder; without one, the default. */
  public static Policy ofUser(UserDirs dirs, Path workingFolder) {
    Path file = dirs.config().resolve("policy.yaml");
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        ? new PolicyFile(workingFolder, dirs.home(), true, InstantSource.system()).read(file)
        : DEFAULT;
  }

  /** This policy, with one more host that ordinary requests may go to. */
  public Policy allowing(String host) {
    List<String> hosts = new ArrayList<>(allowedHosts);
    hosts.add(HostName.of(host));
    return new Policy(hosts, strict, patternRules, severities, suppressions, baseline);
  }

  public Policy madeStrict() {
    return new Policy(allowedHosts, true, patternRules, severities, suppressions, baseline);
  }

  public Policy with(Baseline accepted) {
    return new Policy(allowedHosts, strict, patternRules, severities, suppressions, accepted);
  }

  /** In lower case; each stands for its subdomains too. */
  public List<String> allowedHosts() {
    return allowedHosts;
  }

  public boolean strict() {
    return strict;
  }

  public List<PatternRule> patternRules() {
    return patternRules;
  }

  /** The report with severities overridden and findings suppressed. */
  public Report apply(Report report) {
    if (severities.isEmpty() && suppressions.isEmpty() && baseline == null) {
      return report;
    }
    List<Finding> findings = new ArrayList<>();
    for (Finding found : report.findings()) {
      findings.add(
          found.withSeverity(severities.getOrDefault(found.rule().id(), found.severity())));
    }
    findings.sort((a, b) -> b.severity().compareTo(a.severity()));
    Report judged = suppressions.apply(Sifting.withFindings(report, findings));
    if (baseline == null) {
      return judged;
    }
    KnownFindings known = baseline.of(report);
    return Sifting.setAside(judged, finding -> known.claim(finding) ? Baseline.REASON : null);
  }

  /** A line for each suppression that has expired, or that set aside nothing in these reports. */
  public List<String> unusedSuppressions(List<Report> reports) {
    return suppressions.unused(reports);
  }

  /**
   * Changes whenever this policy could change a verdict, as when a suppression expires. A
   * suppression or baseline goes by a skill's path, so a cache's key needs that path too.
   */
  public String fingerprint() {
    List<Object> parts = new ArrayList<>(List.of(allowedHosts, strict, severities));
    for (PatternRule rule : patternRules) {
      String files = rule.files() instanceof OwnRule.Paths paths ? paths.globs().toString() : "";
      parts.add(List.of(rule.info().id(), rule.info().severity(), rule.pattern().pattern(), files));
    }
    parts.add(suppressions.inForce());
    parts.add(baseline == null ? "" : baseline.fingerprint());
    return Sha256.hex(Json.compact(parts));
  }
}
