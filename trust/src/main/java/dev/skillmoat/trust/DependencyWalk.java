package dev.skillmoat.trust;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.RealPath;
import dev.skillmoat.trust.store.Revocation;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes through all that one skill needs, each once, and keeps the worst that it meets. */
final class DependencyWalk {
  private record Found(Skill skill, @Nullable Path folder) {}

  private final Verifier verifier;
  private final Map<String, Skill> candidates;
  private final List<Path> parents = new ArrayList<>();
  private final Deque<Dependency> waiting = new ArrayDeque<>();
  private Verification weakest;

  DependencyWalk(
      Verifier verifier, Map<String, Skill> candidates, Verification own, @Nullable Path folder) {
    this.verifier = verifier;
    this.candidates = candidates;
    this.weakest = own;
    if (folder != null) {
      // A skill that is linked into an agent's folder has siblings in both places.
      for (Path name : List.of(RealPath.ofLink(folder), RealPath.of(folder))) {
        Path parent = name.getParent();
        if (parent != null && !parents.contains(parent)) {
          parents.add(parent);
        }
      }
    }
  }

  Verification through(List<Dependency> direct) {
    waiting.addAll(direct);
    Set<String> met = new HashSet<>();
    while (!waiting.isEmpty()) {
      Dependency next = waiting.remove();
      if (met.add(next.toString())) {
        visit(next);
      }
    }
    return weakest;
  }

  private void visit(Dependency needed) {
    Optional<Found> found = needed.isWellFormed() ? find(needed) : Optional.empty();
    if (found.isPresent()) {
      weigh(needed, found.get());
      return;
    }
    Optional<Revocation> revocation = verifier.store().revocationOf(needed.digest(), List.of());
    if (revocation.isPresent()) {
      weaken(
          Cause.REVOKED, needed.name() + " is rejected: " + Reasons.revoked(revocation.get()), "");
    }
    weaken(Cause.MISSING_DEPENDENCY, needed + " is missing", "install it beside this skill");
  }

  private Optional<Found> find(Dependency needed) {
    Skill candidate = candidates.get(needed.digest());
    if (candidate != null) {
      return Optional.of(new Found(candidate, null));
    }
    for (Path parent : parents) {
      Optional<Found> namesake = read(parent.resolve(needed.folderName()));
      if (namesake.isPresent() && namesake.get().skill().digest().equals(needed.digest())) {
        return namesake;
      }
      // An agent would load this one by its name, however good a copy lies elsewhere.
      namesake.ifPresent(other -> weigh(needed, other));
    }
    return verifier
        .shelves()
        .mayHold(needed.digest(), parents)
        .flatMap(folder -> read(folder).stream())
        .filter(found -> found.skill().digest().equals(needed.digest()))
        .findFirst();
  }

  private static Optional<Found> read(Path folder) {
    return Shelves.readIfSkill(folder).map(skill -> new Found(skill, folder));
  }

  private void weigh(Dependency needed, Found found) {
    Verification its = verifier.verifyAlone(found.skill(), found.folder());
    waiting.addAll(Dependency.of(found.skill()));
    weaken(
        its.cause(), needed.name() + " is " + its.level().id() + ": " + its.reason(), its.remedy());
  }

  private void weaken(Cause cause, String reason, String remedy) {
    if (cause.isWorseThan(weakest.cause())) {
      weakest =
          new Verification(
              weakest.digest(), cause, weakest.signatures(), "its dependency " + reason, remedy);
    }
  }
}
