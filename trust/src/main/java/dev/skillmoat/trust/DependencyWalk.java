package dev.skillmoat.trust;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.RealPath;
import dev.skillmoat.trust.store.Revocation;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through all that one skill needs, each once, and keeps the worst that it meets. */
final class DependencyWalk {
  private record Found(Skill skill, @Nullable Path folder) {}

  private final TrustStore store;
  private final Memory memory;
  private final UserDirs dirs;
  private final Map<String, Skill> candidates;
  private final List<Path> parents = new ArrayList<>();
  private final Map<Path, Optional<Found>> read = new HashMap<>();
  private @Nullable Map<String, Found> siblings;
  private Verification weakest;

  DependencyWalk(
      TrustStore store,
      Memory memory,
      UserDirs dirs,
      Map<String, Skill> candidates,
      Verification own,
      @Nullable Path folder) {
    this.store = store;
    this.memory = memory;
    this.dirs = dirs;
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
    Deque<Dependency> waiting = new ArrayDeque<>(direct);
    Set<String> met = new HashSet<>();
    while (!waiting.isEmpty()) {
      Dependency next = waiting.remove();
      if (met.add(next.toString())) {
        visit(next).ifPresent(found -> waiting.addAll(Dependency.of(found.skill())));
      }
    }
    return weakest;
  }

  private Optional<Found> visit(Dependency needed) {
    Optional<Found> found = needed.isWellFormed() ? find(needed) : Optional.empty();
    if (found.isPresent()) {
      weigh(needed, judge(found.get()));
      return found;
    }
    Optional<Revocation> revocation = store.revocationOf(needed.digest(), List.of());
    if (revocation.isPresent()) {
      weaken(
          Cause.REVOKED, needed.name() + " is rejected: " + Reasons.revoked(revocation.get()), "");
    }
    weaken(Cause.MISSING_DEPENDENCY, needed + " is missing", "install it beside this skill");
    return found;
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
      namesake
          .map(this::judge)
          .filter(other -> other.level() == Level.REJECTED)
          .ifPresent(other -> weigh(needed, other));
    }
    return read(Verifier.cachedFolder(dirs, needed.digest()))
        .filter(cached -> cached.skill().digest().equals(needed.digest()))
        .or(() -> Optional.ofNullable(siblings().get(needed.digest())));
  }

  private Map<String, Found> siblings() {
    if (siblings == null) {
      Map<String, Found> byDigest = new HashMap<>();
      for (Path parent : parents) {
        try (Stream<Path> folders = Files.list(parent)) {
          folders
              .sorted()
              .flatMap(folder -> read(folder).stream())
              .forEach(found -> byDigest.putIfAbsent(found.skill().digest(), found));
        } catch (IOException unlisted) {
          // What cannot be found is missing.
        }
      }
      siblings = byDigest;
    }
    return siblings;
  }

  private Optional<Found> read(Path folder) {
    return read.computeIfAbsent(
        folder,
        _ ->
            Files.exists(folder.resolve("SKILL.md")) || Files.exists(folder.resolve("skill.md"))
                ? Optional.of(new Found(Skill.read(folder), folder))
                : Optional.empty());
  }

  private Verification judge(Found found) {
    return new Judgement(store, memory, found.skill(), found.folder()).result();
  }

  private void weigh(Dependency needed, Verification its) {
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
