package dev.skillmoat.trust.store;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The store's contents. Immutable: each {@code with} gives a changed copy, for {@link
 * StoreFile#update}.
 *
 * @param pins by digest
 * @param ownPaths the real paths of folders of the user's own work
 * @param sigstoreRoots private Sigstore instances, accepted beside the public one
 */
public record TrustStore(
    List<Publisher> publishers,
    Map<String, Pin> pins,
    List<String> ownPaths,
    List<Revocation> revocations,
    List<SigstoreRoot> sigstoreRoots) {

  public static final TrustStore EMPTY =
      new TrustStore(List.of(), Map.of(), List.of(), List.of(), List.of());

  public TrustStore {
    pins = Collections.unmodifiableMap(pins);
  }

  public Optional<Pin> pin(String digest) {
    return Optional.ofNullable(pins.get(digest));
  }

  /** The pin made for this folder, whatever the folder holds now, a link to elsewhere too. */
  public Optional<Pin> pinAt(Path folder) {
    String real = RealPath.of(folder).toString();
    String link = RealPath.ofLink(folder).toString();
    for (Pin pin : pins.values()) {
      if (pin.isAt(real) || pin.isAt(link)) {
        return Optional.of(pin);
      }
    }
    return Optional.empty();
  }

  /** Whether the user approved these bytes although the scan blocks them. */
  public boolean acceptsBlocked(String digest) {
    Pin pin = pins.get(digest);
    return pin != null && pin.acceptBlocked();
  }

  /** Whether the skill in this folder is the user's own work, which may change freely. */
  public boolean isOwnWork(Path folder) {
    return !ownPaths.isEmpty() && OwnWork.includes(this, RealPath.of(folder));
  }

  /** What revokes these bytes, one of their signers, or a signer that their pin recorded. */
  public Optional<Revocation> revocationOf(String digest, List<Signed> signatures) {
    List<Signed> all = new ArrayList<>(signatures);
    Pin pin = pins.get(digest);
    if (pin != null) {
      all.addAll(pin.signatures());
    }
    for (Revocation revocation : revocations) {
      if (revocation.publisher() == null
          ? revocation.digest().equals(digest)
          : all.stream().anyMatch(revocation::covers)) {
        return Optional.of(revocation);
      }
    }
    return Optional.empty();
  }

  /** This store's keys and certificates, with these Sigstore instances. */
  public Anchors anchors(List<SigstoreRoot> instances) {
    List<byte[]> keys = new ArrayList<>();
    List<byte[]> roots = new ArrayList<>();
    for (Publisher publisher : publishers) {
      if (!publisher.signer().isIdentity()) {
        (publisher.signer().isKey() ? keys : roots).add(publisher.der());
      }
    }
    return new Anchors(instances, keys, roots);
  }

  /** Trusts a publisher, in place of any entry for the same signer. */
  public TrustStore withPublisher(Publisher publisher) {
    var others = withoutPublishers(old -> old.signer().equals(publisher.signer())).publishers;
    return new TrustStore(plus(others, publisher), pins, ownPaths, revocations, sigstoreRoots);
  }

  public TrustStore withoutPublishers(Predicate<Publisher> which) {
    return new TrustStore(minus(publishers, which), pins, ownPaths, revocations, sigstoreRoots);
  }

  /** Approves bytes, in place of those that were approved for the same folders. */
  public TrustStore withPin(Pin pin) {
    return withPins(List.of(pin));
  }

  /**
   * As {@link #withPin} for each in turn, in time that grows with their number plus the store's.
   */
  public TrustStore withPins(Collection<Pin> added) {
    var table = new PinTable(pins);
    added.forEach(table::add);
    return with(table.byDigest());
  }

  public TrustStore withoutPin(String digest) {
    Map<String, Pin> changed = new LinkedHashMap<>(pins);
    changed.remove(digest);
    return with(changed);
  }

  /** Forgets these folders. An approval goes with its last folder. */
  public TrustStore withoutPinsAt(Collection<Path> folders) {
    var table = new PinTable(pins);
    for (Path folder : folders) {
      table.forget(RealPath.of(folder).toString());
      table.forget(RealPath.ofLink(folder).toString());
    }
    return with(table.byDigest());
  }

  /** Marks a folder as the user's own work. Refuses an installed skill and an agent's folder. */
  public TrustStore withOwnPath(Path folder, UserDirs dirs) {
    var paths = Pin.union(ownPaths, List.of(OwnWork.admit(this, folder, dirs).toString()));
    return new TrustStore(publishers, pins, paths, revocations, sigstoreRoots);
  }

  public TrustStore withoutOwnPath(Path folder) {
    var paths = minus(ownPaths, RealPath.of(folder).toString()::equals);
    return new TrustStore(publishers, pins, paths, revocations, sigstoreRoots);
  }

  /** Adds a revocation. It never narrows one that is there, and adding it twice changes nothing. */
  public TrustStore withRevocation(Revocation revocation) {
    return withRevocations(List.of(revocation));
  }

  /** As {@link #withRevocation} for each in turn. A registry may have thousands. */
  public TrustStore withRevocations(Collection<Revocation> added) {
    Map<String, Revocation> widest = new LinkedHashMap<>();
    for (Collection<Revocation> some : List.of(revocations, added)) {
      some.forEach(next -> widest.merge(next.target(), next, Revocation::wider));
    }
    return new TrustStore(publishers, pins, ownPaths, List.copyOf(widest.values()), sigstoreRoots);
  }

  public TrustStore withoutRevocations(Predicate<Revocation> which) {
    return new TrustStore(publishers, pins, ownPaths, minus(revocations, which), sigstoreRoots);
  }

  public TrustStore withSigstoreRoot(SigstoreRoot root) {
    var roots = plus(withoutSigstoreRoot(root.fingerprint()).sigstoreRoots, root);
    return new TrustStore(publishers, pins, ownPaths, revocations, roots);
  }

  public TrustStore withoutSigstoreRoot(String fingerprint) {
    var roots = minus(sigstoreRoots, root -> root.fingerprint().equals(fingerprint));
    return new TrustStore(publishers, pins, ownPaths, revocations, roots);
  }

  public Map<String, @Nullable Object> toJson() {
    return StoreFormat.toJson(this);
  }

  /** The present time as the store writes it. */
  public static String now() {
    return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
  }

  private TrustStore with(Map<String, Pin> changed) {
    return new TrustStore(publishers, changed, ownPaths, revocations, sigstoreRoots);
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }

  private static <T> List<T> minus(List<T> list, Predicate<T> which) {
    return list.stream().filter(which.negate()).toList();
  }
}
