package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.install.Candidate.Reason;
import dev.skillmoat.install.Outcome.Status;
import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.install.disk.Scope;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.install.source.Sources;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The operations on one scope. Each gives an outcome for every skill that it met, and throws only
 * when it could change nothing. A {@code registry} is the URL of the user's own, or empty.
 */
public record Installer(Scope scope, UserDirs dirs, StoreFile store, Policy policy) {
  /** Installs skills of a source that the user typed, for these agents or else the usual ones. */
  public List<Outcome> install(
      List<Offer> offers, Set<Agent> agents, Sources sources, String registry, Consent consent) {
    Workspace work = open();
    var finder = new Finder(work, sources, registry);
    var gathering = new Gathering(work, finder);
    var round = new Round(work, consent);
    Set<Agent> targets = agents.isEmpty() ? usualAgents(work) : agents;
    for (Offer offer : offers) {
      finder.admit(offer.source());
      try {
        String name = offer.name();
        round.want(name, () -> gathering.offered(name, offer, Reason.TYPED, targets));
      } catch (SkillmoatException e) {
        round.report(Outcome.of(offer.source().lastName(), e));
      }
    }
    return round.finish(new Commit(work, true));
  }

  /** Makes the folders hold exactly what the lock file says, for these agents or else its own. */
  public List<Outcome> restore(
      Set<Agent> agents, Sources sources, String registry, Consent consent) {
    Workspace work = openLocked("name a source to install, as in 'skillmoat install OWNER/REPO'");
    var gathering = new Gathering(work, new Finder(work, sources, registry));
    var round = new Round(work, consent);
    work.readAhead(work.lock.entries());
    for (LockEntry entry : work.lock.entries()) {
      round.want(
          entry.name(), () -> gathering.locked(entry, agents.isEmpty() ? entry.agents() : agents));
    }
    var commit = new Commit(work, false);
    for (String name : work.writtenNames()) {
      if (work.lock.named(name).isEmpty()) {
        List<Occupant> left = work.occupants(name, List.of());
        if (!left.isEmpty()
            && left.stream().allMatch(one -> work.isUnedited(one, Optional.empty()))) {
          commit.remove(name, left.getFirst().digest(), left, "it is no longer in the lock file");
        }
      }
    }
    return round.finish(commit);
  }

  /** Updates the skills that are named, or all. Revocations are fetched for all in any case. */
  public List<Outcome> update(
      List<String> names, Sources sources, String registry, Consent consent) {
    Workspace before = openLocked("for your own skills, give --global");
    names.forEach(before::require);
    List<Outcome> unreachable = new Recalls(before, new Finder(before, sources, registry)).fetch();
    Workspace work = open();
    var round = new Round(work, consent);
    unreachable.forEach(round::report);
    List<LockEntry> entries =
        names.isEmpty() ? work.lock.entries() : names.stream().map(work::require).toList();
    // Without its revocations, a registry's word on what is newest is not to be acted on.
    List<String> skipped = unreachable.stream().map(Outcome::name).toList();
    return new Updates(work, new Finder(work, sources, registry), round)
        .run(entries.stream().filter(entry -> !skipped.contains(entry.name())).toList());
  }

  /** Removes these skills with the dependencies that nothing else needs, or else none at all. */
  public List<Outcome> remove(List<String> names, Consent consent) {
    Workspace work = open();
    var commit = new Commit(work, true);
    for (LockEntry entry : names.stream().distinct().map(work::require).toList()) {
      List<Occupant> occupants = work.occupants(entry.name(), entry.agents());
      for (String other : work.lock.dependentsOf(entry.name())) {
        if (!names.contains(other)) {
          return stopped(entry, other + " needs it", "remove " + other + " too");
        }
      }
      for (Occupant occupant : occupants) {
        String loss = scope.shown(occupant.folder()) + " has local edits";
        if (!work.isUnedited(occupant, Optional.of(entry))
            && !consent.has(Consent.Word.FORCE)
            && (consent.has(Consent.Word.YES) || !consent.confirms(loss + ". Delete it?"))) {
          return stopped(entry, loss, "to delete them, give --force");
        }
      }
      commit.remove(entry.name(), entry.digest(), occupants, "");
    }
    return commit.run();
  }

  /** The lock file's skills, and whatever else lies in the agents' folders, in order of name. */
  public List<Listed> list() {
    return Listed.all(open());
  }

  private Workspace open() {
    return new Workspace(scope, dirs, store, policy);
  }

  private Workspace openLocked(String hint) {
    if (!Files.exists(scope.lockFile())) {
      throw new SkillmoatException(
          "there is no " + scope.shown(scope.lockFile()), scope.isGlobal() ? "" : hint);
    }
    return open();
  }

  /** Those that the lock file has, so that a team's members agree; or else those detected. */
  private Set<Agent> usualAgents(Workspace work) {
    Set<Agent> agents = EnumSet.noneOf(Agent.class);
    work.lock.entries().forEach(entry -> agents.addAll(entry.agents()));
    return agents.isEmpty() || scope.isGlobal() ? scope.detectAgents() : agents;
  }

  private static List<Outcome> stopped(LockEntry entry, String reason, String hint) {
    return List.of(new Outcome(entry.name(), Status.STOPPED, entry.digest(), reason, hint, null));
  }
}
