package dev.skillmoat.gate;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verification;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides on skills by one reading of the trust store. Safe to share between threads. */
public final class Gate {
  private final Verifier verifier;
  private final Policy policy;
  private final VerdictCache cache;
  private @Nullable Scanner scanner;

  public Gate(Verifier verifier, Policy policy, UserDirs dirs) {
    this.verifier = verifier;
    this.policy = policy;
    this.cache = new VerdictCache(dirs.state().resolve("verdicts"), Scanner.ruleset(), policy);
  }

  /** A gate by the user's own trust store and policy. */
  public static Gate open(UserDirs dirs) {
    return new Gate(Verifier.open(dirs), Policy.ofUser(dirs, Path.of("")), dirs);
  }

  public Verifier verifier() {
    return verifier;
  }

  /** Reads a folder, once, and decides. */
  public Decision decide(Path folder) {
    return decide(Skill.read(folder), folder);
  }

  /**
   * Decides on bytes that were read already.
   *
   * @param folder where they were read from; null for an archive or a download
   */
  public Decision decide(Skill skill, @Nullable Path folder) {
    return decide(skill, folder, Map.of());
  }

  /** As above, with dependencies that are not on disk yet, by digest. */
  public Decision decide(Skill skill, @Nullable Path folder, Map<String, Skill> candidates) {
    Optional<ScanSummary> known = cache.get(skill);
    return decide(
        skill, folder, candidates, known.isPresent() ? known.get() : ScanSummary.of(scan(skill)));
  }

  Decision decide(
      Skill skill, @Nullable Path folder, Map<String, Skill> candidates, ScanSummary scanned) {
    Verification verification = verifier.verify(skill, folder, candidates);
    TrustStore store = verifier.store();
    Standing standing =
        Standing.of(
            verification.cause(),
            scanned.verdict(),
            store.acceptsBlocked(skill.digest()),
            folder != null && store.isOwnWork(folder));
    return new Decision(
        skill, standing, verification, scanned.verdict(), scanned.failed(), scanned.capabilities());
  }

  /** The whole report, for showing findings. A decision on the same bytes then needs no scan. */
  public Report scan(Skill skill) {
    Report report = scanner().scan(skill);
    cache.put(skill, ScanSummary.of(report));
    return report;
  }

  // Made on need, so that a known skill loads none of the scan's engine.
  private synchronized Scanner scanner() {
    if (scanner == null) {
      scanner = new Scanner(policy);
    }
    return scanner;
  }
}
