package dev.skillmoat.gate.guard;

import dev.skillmoat.base.AtOnce;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.Decision;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.lookup.Loadable;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Cause;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.RealPath;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's side of the guard: what waits for their approval, and the giving of it. */
public final class Approvals {
  private final Session session;
  private final StoreFile store;
  private final Gate gate;
  private final Copies copies;

  public Approvals(Session session, StoreFile store) {
    this.session = session;
    this.store = store;
    this.gate = Guard.gate(session, store);
    this.copies = new Copies(session.dirs());
  }

  /** Whether a pin could make it load. None undoes a revocation or mends a signature. */
  public static boolean isApprovable(Decision decision) {
    Cause cause = decision.verification().cause();
    return !decision.loads()
        && cause != Cause.REVOKED
        && cause != Cause.UNSOUND
        && cause != Cause.BROKEN_SIGNATURE
        && cause != Cause.MISSING_DEPENDENCY;
  }

  public Gate gate() {
    return gate;
  }

  /** What these agents would load here. */
  public List<Loadable> loadedBy(List<Agent> agents) {
    return agents.stream().flatMap(agent -> session.inventory(agent).stream()).toList();
  }

  /** What any agent would load here, all that is pinned, and what was lately refused elsewhere. */
  public List<Loadable> known() {
    List<Loadable> known = new ArrayList<>(loadedBy(List.of(Agent.values())));
    Set<String> paths = new LinkedHashSet<>();
    for (Pin pin : gate.verifier().store().pins().values()) {
      paths.addAll(pin.folders());
    }
    String lately = Instant.now().minus(Duration.ofDays(7)).toString();
    new DecisionLog(session.dirs())
        .newestFirst()
        .takeWhile(entry -> entry.get("time").text().compareTo(lately) > 0)
        .filter(
            entry -> entry.get("path").isPresent() && entry.get("decision").text().equals("refuse"))
        .forEach(entry -> paths.add(entry.get("path").text()));
    paths.stream().map(Path::of).filter(Files::exists).map(Loadable::at).forEach(known::add);
    return known;
  }

  /**
   * Reads each of these now, and once however many links lead to it. A result is empty if the skill
   * loads, and throws if it could not be judged.
   */
  public List<Supplier<Optional<Waiting>>> check(List<Loadable> loadables) {
    Set<Path> seen = new HashSet<>();
    return AtOnce.map(
        loadables.stream().filter(one -> seen.add(RealPath.of(one.path()))).toList(), this::check);
  }

  /** Reads it now. Empty if it loads. */
  public Optional<Waiting> check(Loadable loadable) {
    Path path = loadable.path();
    Decision decision = gate.decide(Leftovers.readClean(path), path);
    if (decision.loads()) {
      return Optional.empty();
    }
    Optional<Pin> earlier =
        earlier(path).filter(pin -> !pin.digest().equals(decision.skill().digest()));
    return Optional.of(
        new Waiting(
            loadable,
            decision,
            earlier,
            earlier.flatMap(pin -> copies.approved(pin.digest(), path))));
  }

  /**
   * The pin for these very bytes, of which a copy is kept.
   *
   * @param path where they were read; null for an archive
   */
  public Pin prepare(Skill skill, @Nullable Path path, boolean acceptBlocked) {
    Decision decision = gate.decide(skill, path);
    // A skill that is not blocked today gains no pass for the day when a new rule blocks it.
    boolean blocked = decision.verdict() == Verdict.BLOCKED;
    List<Path> paths = path == null ? List.of() : List.of(path);
    Pin pin = gate.verifier().pinOf(skill, paths, Pin.By.PIN, blocked && acceptBlocked);
    if (decision.standing() == Standing.BLOCKED && !acceptBlocked) {
      throw new SkillmoatException(
          "cannot pin "
              + skill.location()
              + (decision.scanFailed() ? ": the scanner failed on it" : ": the scan blocks it"),
          "'skillmoat scan' shows why; --accept-blocked approves it all the same");
    }
    copies.keepApproved(skill);
    return pin;
  }

  /** The pin for what nobody has read, which earns only the narrow sandbox, as an install does. */
  public Pin prepareUnseen(Waiting waiting) {
    Pin pin = prepare(waiting.decision().skill(), waiting.loadable().path(), false);
    return new Pin(
        pin.digest(),
        pin.name(),
        Pin.By.INSTALL,
        false,
        pin.signatures(),
        pin.pinnedAt(),
        pin.paths(),
        pin.installed());
  }

  public void approve(List<Pin> pins) {
    TrustStore changed = store.update(old -> old.withPins(pins));
    // The copies serve every store, but only the usual one can tell which are still wanted.
    if (store.equals(StoreFile.of(session.dirs()))) {
      copies.forgetUnpinned(changed);
    }
  }

  /** Whether an agent here takes this folder for a plugin. */
  public boolean isPlugin(Path folder) {
    Path real = RealPath.of(folder);
    return Leftovers.isCachedPlugin(folder)
        || loadedBy(List.of(Agent.values())).stream()
            .anyMatch(
                one -> one.kind() == Loadable.Kind.PLUGIN && RealPath.of(one.path()).equals(real));
  }

  /** Whether it is in the user's own folders, and so did not come with a cloned project. */
  public boolean isPersonal(Waiting waiting) {
    Path path = waiting.loadable().path();
    return path.startsWith(session.dirs().home().resolve(".agents"))
        || Stream.of(Agent.values())
            .anyMatch(agent -> path.startsWith(session.settingsFolder(agent)));
  }

  /** Whether the user could call it their own work. */
  public boolean mayBeOwn(Waiting waiting) {
    Path path = waiting.loadable().path();
    try {
      return waiting.decision().standing() != Standing.BLOCKED
          && waiting.decision().standing() != Standing.REVOKED
          && !Leftovers.isCachedPlugin(path)
          && !path.startsWith(session.dirs().data())
          && gate.verifier().store().withOwnPath(path, session.dirs()).isOwnWork(path);
    } catch (SkillmoatException notOwn) {
      return false;
    }
  }

  public void markOwn(Waiting waiting) {
    store.update(old -> old.withOwnPath(waiting.loadable().path(), session.dirs()));
  }

  // Each version of a plugin has a folder of its own, beside that of the last.
  private Optional<Pin> earlier(Path path) {
    TrustStore trust = gate.verifier().store();
    Optional<Pin> here = trust.pinAt(path);
    if (here.isPresent() || !Leftovers.isCachedPlugin(path)) {
      return here;
    }
    Path versions = RealPath.of(path).resolveSibling("");
    return trust.pins().values().stream()
        .filter(pin -> pin.folders().stream().anyMatch(old -> Path.of(old).startsWith(versions)))
        .max(Comparator.comparing(Pin::pinnedAt));
  }
}
