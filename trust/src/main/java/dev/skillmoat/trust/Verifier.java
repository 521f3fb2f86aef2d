package dev.skillmoat.trust;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.keys.Digests;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.RealPath;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives skills their trust level by one reading of the store. Safe to share between threads. */
public final class Verifier {
  private final TrustStore store;
  private final Shelves shelves;
  private final Memory memory;

  /** Accepts keyless signatures from the public Sigstore and from the store's private ones. */
  public Verifier(TrustStore store, UserDirs dirs) {
    this(store, dirs, instances(store, dirs));
  }

  /** Accepts keyless signatures from these instances alone. */
  public Verifier(TrustStore store, UserDirs dirs, List<SigstoreRoot> instances) {
    this.store = store;
    this.shelves = new Shelves(dirs);
    this.memory = new Memory(dirs, store.anchors(instances));
  }

  /** A verifier by the user's own trust store. */
  public static Verifier open(UserDirs dirs) {
    return new Verifier(StoreFile.of(dirs).read(), dirs);
  }

  /** The folder in which the cache keeps a skill, and where a dependency is looked for. */
  public static Path cachedFolder(UserDirs dirs, String digest) {
    return cacheFolder(dirs).resolve(Digests.hex(digest));
  }

  /** The folder that holds every {@link #cachedFolder}. */
  public static Path cacheFolder(UserDirs dirs) {
    return dirs.cache().resolve("skills");
  }

  public TrustStore store() {
    return store;
  }

  /**
   * The level of a skill with all its dependencies.
   *
   * @param folder where it was read from; null for an archive or a download
   */
  public Verification verify(Skill skill, @Nullable Path folder) {
    return verify(skill, folder, Map.of());
  }

  /** As above, with dependencies that are not on disk yet, by digest. */
  public Verification verify(Skill skill, @Nullable Path folder, Map<String, Skill> candidates) {
    Verification own = verifyAlone(skill, folder);
    List<Dependency> needed = Dependency.of(skill);
    return needed.isEmpty()
        ? own
        : new DependencyWalk(this, candidates, own, folder).through(needed);
  }

  /** The level of the skill itself, whatever it depends on. */
  public Verification verifyAlone(Skill skill, @Nullable Path folder) {
    return new Judgement(store, memory, skill, folder).result();
  }

  /**
   * The pin that approves a skill, for {@link TrustStore#withPin}. Refuses one that would be
   * rejected all the same.
   *
   * @param folders where it is, or is about to be; may be none
   */
  public Pin pinOf(Skill skill, List<Path> folders, Pin.By by, boolean acceptBlocked) {
    Signing.requireFit(skill, "pin");
    Verification own = verifyAlone(skill, null);
    if (own.level() == Level.REJECTED) {
      throw new SkillmoatException(
          "cannot pin " + skill.location() + ": " + own.reason(),
          own.cause() == Cause.BROKEN_SIGNATURE && own.remedy().isEmpty()
              ? "if the change is yours, sign it again or delete its signature files"
              : own.remedy());
    }
    memory.keepListing(skill);
    List<String> paths =
        folders.stream().map(folder -> RealPath.of(folder).toString()).distinct().toList();
    return new Pin(
        skill.digest(),
        skill.name(),
        by,
        acceptBlocked,
        own.signatures(),
        TrustStore.now(),
        by == Pin.By.PIN ? paths : List.of(),
        by == Pin.By.PIN ? List.of() : paths);
  }

  Shelves shelves() {
    return shelves;
  }

  private static List<SigstoreRoot> instances(TrustStore store, UserDirs dirs) {
    List<SigstoreRoot> instances = new ArrayList<>(store.sigstoreRoots());
    instances.add(SigstoreRoot.current(dirs));
    return instances;
  }
}
