package dev.skillmoat.audit;

import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.Text;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Verdict;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Audits skills. Safe to share between threads. */
public record Auditor(Scanner scanner, Prices prices) {
  private static final int MAX_NAME = 100;

  /** With the default scan policy and the built-in prices. */
  public Auditor() {
    this(new Scanner(), Prices.builtIn());
  }

  /** The static audit, which calls no one. */
  public Audit audit(Subject subject) {
    return audit(subject, scanner.scan(subject.skill()));
  }

  /** The static audit of a skill that has been scanned already. */
  public Audit audit(Subject subject, Report report) {
    var outline = new Outline(subject.skill());
    Map<Aspect, Score> scores = new EnumMap<>(Aspect.class);
    scores.put(Aspect.STRUCTURE, Structure.of(subject, outline));
    scores.put(Aspect.SECURITY, Security.of(report));
    scores.put(Aspect.LIVENESS, Liveness.NOT_TESTED);
    scores.put(Aspect.METADATA, Provenance.of(subject.skill(), outline));
    scores.put(Aspect.SCOPE, Scope.of(outline));
    return new Audit(
        Mode.SAFE_STATIC,
        repeatable(outline.name(), report),
        subject.skillHash(),
        subject.coverage(),
        scores,
        ContextCost.of(subject.skill(), outline, prices),
        report,
        outline.api());
  }

  /** Adds liveness to a static audit. A blocked skill's URLs may be beacons, and are left alone. */
  public static Audit probe(Audit audit, Http http) {
    Map<Aspect, Score> scores = new EnumMap<>(audit.scores());
    if (audit.report().verdict() != Verdict.BLOCKED) {
      scores.put(Aspect.LIVENESS, new Liveness(Liveness.EACH).probe(audit.api(), http));
    }
    return new Audit(
        Mode.LIVENESS,
        audit.name(),
        audit.skillHash(),
        audit.coverage(),
        scores,
        audit.cost(),
        audit.report(),
        audit.api());
  }

  // An agent reads the audit, and a flagged skill's title may be the very attack.
  private static @Nullable String repeatable(String name, Report report) {
    boolean fit = report.verdict() == Verdict.SAFE || Ref.isName(name);
    return fit && !name.isEmpty() && name.length() <= MAX_NAME ? Text.printable(name) : null;
  }
}
