package dev.skillmoat.install;

import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.gate.Gate;
import dev.skillmoat.install.disk.Cache;
import dev.skillmoat.install.disk.Occupant;
import dev.skillmoat.install.disk.Scope;
import dev.skillmoat.install.lock.Lock;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One reading of a scope: its lock file, the trust store, and what lies in its folders. */
final class Workspace {
  final Scope scope;
  final StoreFile storeFile;
  final Lock lock;
  final Gate gate;
  final TrustStore store;
  final Cache cache;
  final Notes notes;
  private final Map<Path, Occupant> occupants = new ConcurrentHashMap<>();
  private final Map<String, List<Path>> written = new HashMap<>();
  private @Nullable Prices prices;

  Workspace(Scope scope, UserDirs dirs, StoreFile storeFile, Policy policy) {
    this.scope = scope;
    this.storeFile = storeFile;
    this.lock = Lock.read(scope.lockFile());
    this.store = storeFile.read();
    this.gate = new Gate(new Verifier(store, dirs), policy, dirs);
    this.cache = new Cache(dirs);
    this.notes = new Notes(dirs, scope);
    Set<Path> here = scope.allFolders();
    for (Pin pin : store.pins().values()) {
      for (String path : pin.installed()) {
        Path folder = Path.of(path);
        if (here.contains(folder.getParent()) && notes.wrote(folder, pin.digest())) {
          String name = String.valueOf(folder.getFileName());
          written.computeIfAbsent(name, _ -> new ArrayList<>()).add(folder);
        }
      }
    }
  }

  synchronized Prices prices() {
    if (prices == null) {
      prices = Prices.builtIn();
    }
    return prices;
  }

  Occupant occupant(Path folder) {
    return occupants.computeIfAbsent(folder, Occupant::of);
  }

  /** Reads the cached copies of these entries on every core, since they will be asked for. */
  void readAhead(List<LockEntry> entries) {
    entries.parallelStream()
        .forEach(entry -> {
          try {
            cache.get(entry.digest());
          } catch (SkillmoatException _) {
            // It fails again when it is needed, and then for that skill alone.
          }
        });
  }

  /** The names that installs on this machine wrote here, whatever the lock file says now. */
  Set<String> writtenNames() {
    return written.keySet();
  }

  /** Where a skill belongs for these agents, and where earlier installs left copies of it. */
  List<Path> folders(String name, Collection<Agent> agents) {
    Set<Path> folders = new LinkedHashSet<>();
    scope.folders(agents).forEach(skills -> folders.add(skills.resolve(name)));
    for (Path earlier : written.getOrDefault(name, List.of())) {
      if (occupant(earlier).exists()) {
        folders.add(earlier);
      }
    }
    return List.copyOf(folders);
  }

  List<Occupant> occupants(String name, Collection<Agent> agents) {
    return folders(name, agents).stream().map(this::occupant).toList();
  }

  /** Whether a folder holds nothing but what some install wrote. */
  boolean isUnedited(Occupant occupant, Optional<LockEntry> entry) {
    String digest = occupant.digest();
    return !occupant.exists()
        || entry.filter(locked -> locked.digest().equals(digest)).isPresent()
        || notes.wrote(occupant.folder(), digest);
  }

  /** The copies of an entry's bytes that need no network, each read when it is reached. */
  Stream<Skill> copiesOf(LockEntry entry) {
    Stream<Skill> installed =
        folders(entry.name(), entry.agents()).stream()
            .flatMap(folder -> occupant(folder).intact(entry.digest()).stream());
    return Stream.concat(cache.get(entry.digest()).stream(), installed);
  }

  /** Who signed it, as a lock file has that. */
  String signerOf(Skill skill) {
    return gate.verifier().verifyAlone(skill, null).signer().map(Object::toString).orElse("");
  }

  LockEntry require(String name) {
    return lock.named(name)
        .orElseThrow(() ->
            new SkillmoatException(
                name + " is not in " + scope.shown(scope.lockFile()),
                "'skillmoat list' shows what is installed"
                    + (scope.isGlobal() ? "" : "; for your own skills, give --global")));
  }
}
