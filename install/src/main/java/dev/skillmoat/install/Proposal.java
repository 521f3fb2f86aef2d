package dev.skillmoat.install;

import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.audit.outline.Outline;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verification;
import dev.skillmoat.trust.store.RealPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that is known of a skill that would be written: what the user is shown, and decides on. */
public final class Proposal {
  final Candidate candidate;
  final List<Occupant> occupants;
  final Optional<LockEntry> earlier;
  private final Workspace work;
  private final Decision decision;
  private final Verification own;
  private final @Nullable Change change;
  private @Nullable Report report;
  private @Nullable ContextCost cost;

  Proposal(Candidate candidate, Workspace work) {
    this.candidate = candidate;
    this.work = work;
    this.earlier = work.lock.named(candidate.name);
    this.occupants = work.occupants(candidate.name, candidate.agents);
    requireApartFromSource();
    if (candidate.reason != Reason.LOCKED) {
      report = work.gate.scan(candidate.skill);
    }
    Map<String, Skill> needed = new HashMap<>();
    candidate.withNeeds().forEach(other -> needed.put(other.skill.digest(), other.skill));
    this.decision = work.gate.decide(candidate.skill, null, needed);
    this.own = work.gate.verifier().verifyAlone(candidate.skill, null);
    this.change =
        report == null || earlier.isEmpty() || isFromElsewhere()
            ? null
            : Change.of(work, earlier.get(), candidate.skill, report, own);
  }

  public String name() {
    return candidate.name;
  }

  public Skill skill() {
    return candidate.skill;
  }

  public Source source() {
    return candidate.source;
  }

  /** The commit or version, or the empty string. */
  public String revision() {
    return candidate.revision;
  }

  /** The gate's word on it with its dependencies, before any approval. */
  public Decision decision() {
    return decision;
  }

  /** Its own trust, apart from its dependencies. */
  public Verification verification() {
    return own;
  }

  /** A restore that asks nothing needs no scan, so this may make one. */
  public Report report() {
    if (report == null) {
      report = work.gate.scan(candidate.skill);
    }
    return report;
  }

  /** What it costs in tokens. Worked out on first need. */
  public ContextCost cost() {
    if (cost == null) {
      cost = ContextCost.of(skill(), new Outline(skill()), work.prices());
    }
    return cost;
  }

  public boolean isScanned() {
    return report != null;
  }

  /** What it changes, where it follows an earlier version. */
  public Optional<Diff> diff() {
    return Optional.ofNullable(change).map(Change::diff);
  }

  public List<String> folders() {
    return occupants.stream().map(occupant -> work.scope.shown(occupant.folder())).toList();
  }

  public List<String> needs() {
    return candidate.needs.stream().map(needed -> needed.name).distinct().sorted().toList();
  }

  /** What only the user's own look can approve, whoever signed it. */
  public List<String> concerns() {
    List<String> concerns = new ArrayList<>(candidate.concerns);
    if (change != null) {
      concerns.addAll(change.concerns());
      // Otherwise a capability could arrive unseen, in a second skill of the same publisher.
      needs().stream()
          .filter(needed -> work.lock.named(needed).isEmpty())
          .forEach(needed -> concerns.add("it gains a dependency: " + needed));
    }
    return concerns;
  }

  /** What writing it would destroy. */
  public List<String> conflicts() {
    List<String> conflicts = new ArrayList<>();
    if (isFromElsewhere()) {
      conflicts.add(name() + " is installed from " + earlier.orElseThrow().source());
    }
    for (Occupant occupant : toWrite()) {
      String shown = work.scope.shown(occupant.folder());
      if (occupant.exists() && !occupant.digest().equals(skill().digest())) {
        if (earlier.isEmpty()) {
          conflicts.add(shown + " is there already, and is not in the lock file");
        } else if (!work.isUnedited(occupant, earlier)) {
          conflicts.add(shown + " has local edits");
        }
      }
    }
    return conflicts;
  }

  /** The folders that do not hold it yet. */
  List<Occupant> toWrite() {
    return occupants.stream().filter(occupant -> !occupant.isExactly(skill())).toList();
  }

  /** Whether its folders and the lock file have it already. */
  boolean isInPlace() {
    return earlier.filter(old -> old.digest().equals(skill().digest())).isPresent()
        && !isFromElsewhere()
        && toWrite().isEmpty();
  }

  private boolean isFromElsewhere() {
    return candidate.reason != Reason.UPDATE
        && candidate.reason != Reason.LOCKED
        && earlier.isPresent()
        && !work.scope
            .absolute(earlier.get().source().unwrapped())
            .isSameSkill(work.scope.absolute(source().unwrapped()));
  }

  // Otherwise a later update would copy it into itself, and a removal would delete the original.
  private void requireApartFromSource() {
    if (source().kind() == Source.Kind.LOCAL) {
      Path original = RealPath.of(work.scope.root().resolve(source().location()));
      for (Occupant occupant : occupants) {
        if (occupant.folder().startsWith(original) || original.startsWith(occupant.folder())) {
          throw new SkillmoatException(
              source() + " would be installed into itself",
              "to approve a skill where it lies, use 'skillmoat pin'; or give --global");
        }
      }
    }
  }
}
