package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.install.source.Unacceptable;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import dev.skillmoat.trust.Dependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the skills that one command may write, each with all that it needs. */
final class Gathering {
  private static final int MAX_DEPTH = 32;

  private final Workspace work;
  private final Finder finder;
  private final Map<String, Candidate> byName = new HashMap<>();
  private final Map<String, Candidate> byDigest = new HashMap<>();
  private int depth;

  Gathering(Workspace work, Finder finder) {
    this.work = work;
    this.finder = finder;
  }

  /** A skill as its source has it now. It keeps the agents that it was installed for. */
  Candidate offered(String name, Offer offer, Reason reason, Collection<Agent> agents) {
    Skill skill = shipped(name, offer.skill(), agents);
    Candidate candidate =
        add(new Candidate(name, skill, offer.source(), offer.revision(), reason), agents);
    work.lock.named(name).ifPresent(old -> giveTo(candidate, old.agents()));
    return candidate;
  }

  /** The bytes that a lock file names. */
  Candidate locked(LockEntry entry, Collection<Agent> agents) {
    Skill skill = shipped(entry.name(), finder.bytesOf(entry), agents);
    var candidate =
        new Candidate(entry.name(), skill, entry.source(), entry.revision(), Reason.LOCKED);
    if (!entry.signer().isEmpty() && !finder.isSignedAsLocked(skill, entry)) {
      candidate.concerns.add("it is not signed by " + entry.signer() + ", as the lock file says");
    }
    return add(candidate, agents);
  }

  private Candidate add(Candidate candidate, Collection<Agent> agents) {
    Candidate known = byName.get(candidate.name);
    if (known == null) {
      for (Dependency needed : Dependency.of(candidate.skill)) {
        candidate.needs.add(need(candidate, needed, agents));
      }
      known = byName.computeIfAbsent(candidate.name, _ -> candidate);
      byDigest.putIfAbsent(known.skill.digest(), known);
    }
    if (!known.skill.digest().equals(candidate.skill.digest())) {
      throw new SkillmoatException(
          "two different skills would be installed as "
              + known.name
              + ": "
              + known.source
              + " and "
              + candidate.source,
          "install one of them, by its own source");
    }
    if (candidate.reason.compareTo(known.reason) < 0) {
      known.reason = candidate.reason;
    }
    giveTo(known, agents);
    return known;
  }

  private Candidate need(Candidate parent, Dependency needed, Collection<Agent> agents) {
    if (!needed.isWellFormed() || depth >= MAX_DEPTH) {
      throw new SkillmoatException(
          parent.name
              + " needs "
              + needed
              + ", which is malformed or "
              + MAX_DEPTH
              + " levels down");
    }
    Candidate known = byDigest.get(needed.digest());
    if (known != null) {
      return known;
    }
    depth++;
    try {
      Optional<LockEntry> entry = work.lock.withDigest(needed.digest());
      if (entry.isPresent()) {
        return locked(entry.get(), agents);
      }
      if (parent.reason == Reason.LOCKED) {
        throw new SkillmoatException(
            parent.name + " needs " + needed + ", which the lock file lacks",
            "install " + parent.name + " again from its source");
      }
      Offer offer = finder.dependency(parent, needed);
      return offered(offer.name(), offer, Reason.DEPENDENCY, agents);
    } finally {
      depth--;
    }
  }

  private static void giveTo(Candidate candidate, Collection<Agent> agents) {
    if (candidate.agents.addAll(agents)) {
      candidate.needs.forEach(needed -> giveTo(needed, agents));
    }
  }

  /** The skill as it will be on disk, so that what is judged is what the guard will meet. */
  private Skill shipped(String name, Skill read, Collection<Agent> agents) {
    if (!read.problems().isEmpty()) {
      throw new Unacceptable(read.location() + ": " + read.problems().getFirst().message());
    }
    List<SkillFile> files = new ArrayList<>(read.files());
    read.uncovered().stream()
        .filter(file -> Digest.SIGNATURE_FILES.contains(file.path()))
        .forEach(files::add);
    Path folder = work.scope.folders(agents).getFirst().resolve(name);
    return Skill.of(work.scope.shown(folder), files);
  }
}
