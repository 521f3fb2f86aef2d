package dev.skillmoat.install;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Offer;
import dev.skillmoat.install.source.Source;
import dev.skillmoat.install.source.Source.Kind;
import dev.skillmoat.install.source.Sources;
import dev.skillmoat.install.source.Unacceptable;
import dev.skillmoat.registry.RegistryClient;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Dependency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the skills that lock entries and dependencies name. */
final class Finder {
  private final Workspace work;
  private final Sources sources;
  private final String registry;
  private final Set<String> typedNow = new HashSet<>();
  private final Map<String, List<Offer>> offers = new HashMap<>();

  /** {@code registry} is the user's own, or empty. */
  Finder(Workspace work, Sources sources, String registry) {
    this.work = work;
    this.sources = sources;
    this.registry = registry;
    typedNow.add(registry);
  }

  void admit(Source typed) {
    typedNow.add(typed.location());
  }

  boolean isTyped(Source source) {
    return typedNow.contains(source.location()) || work.notes.isOwnPlace(source);
  }

  RegistryClient registryOf(Source source) {
    return sources.registry(source.location(), isTyped(source));
  }

  /** The locked bytes: from this machine if it has them, signature and all. */
  Skill bytesOf(LockEntry entry) {
    Optional<Skill> near =
        work.copiesOf(entry).filter(copy -> isSignedAsLocked(copy, entry)).findFirst();
    if (near.isPresent()) {
      return near.get();
    }
    try {
      Skill fetched = offerOf(entry.lockedSource(), entry.name()).skill();
      if (!fetched.digest().equals(entry.digest())) {
        throw new Unacceptable(
            entry.lockedSource() + " now holds " + fetched.digest() + ", not the locked bytes");
      }
      return fetched;
    } catch (SkillmoatException e) {
      return work.copiesOf(entry).findFirst().or(() -> atTip(entry)).orElseThrow(() -> e);
    }
  }

  /** A rebase takes a commit away, and may leave the skill as it was. */
  private Optional<Skill> atTip(LockEntry entry) {
    try {
      return Optional.of(entry.source())
          .filter(source -> source.kind() == Kind.GIT)
          .map(source -> offerOf(source, entry.name()).skill())
          .filter(skill -> skill.digest().equals(entry.digest()));
    } catch (SkillmoatException _) {
      return Optional.empty();
    }
  }

  boolean isSignedAsLocked(Skill skill, LockEntry entry) {
    return entry.signer().isEmpty()
        || work.gate.verifier().verifyAlone(skill, null).signatures().stream()
            .anyMatch(signed -> signed.signer().toString().equals(entry.signer()));
  }

  /** What a source that led to one skill leads to now. */
  Offer offerOf(Source source, String name) {
    List<Offer> all = offers(source.unwrapped());
    return all.stream()
        .filter(offer -> offer.source().isSameSkill(source))
        .findFirst()
        .or(() -> all.stream().filter(offer -> offer.name().equals(name)).findFirst())
        .orElseThrow(() -> new SkillmoatException(source + " no longer has " + name));
  }

  /** Looks beside the skill that needs it, then in the user's registry. */
  Offer dependency(Candidate parent, Dependency needed) {
    List<Source> places = new ArrayList<>(beside(parent, needed));
    if (!registry.isEmpty()) {
      places.addAll(inRegistry(registry, needed));
    }
    String trouble = "";
    for (Source place : places) {
      try {
        for (Offer offer : offers(place)) {
          if (offer.skill().digest().equals(needed.digest())) {
            return offer.following(place.kind() == Kind.GIT ? parent.source.ref() : "");
          }
        }
      } catch (Unacceptable e) {
        throw e;
      } catch (SkillmoatException e) {
        trouble = place.isOnDisk() ? trouble : " (" + e.getMessage() + ")";
      }
    }
    throw new SkillmoatException(
        parent.name + " needs " + needed + ", which its source does not have" + trouble,
        "install that first, or name a registry that has it with --registry");
  }

  private static List<Source> beside(Candidate parent, Dependency needed) {
    Source source = parent.source;
    String name = needed.folderName();
    return switch (source.kind()) {
      case LOCAL ->
          List.of(source.withPath(""), source.at(sibling(source.location(), name)).withPath(""));
      case GIT -> {
        Source commit = source.withRef(parent.revision);
        yield List.of(commit.withPath(sibling(source.path(), name)), commit.withPath(""));
      }
      case URL, SITE -> List.of(source.withPath(""));
      case INDEX -> List.of(source.withPath(name));
      case REGISTRY -> inRegistry(source.location(), needed);
    };
  }

  private static List<Source> inRegistry(String url, Dependency needed) {
    var byDigest = new Source(Kind.REGISTRY, url, needed.digest(), "");
    return List.of(byDigest.withPath(needed.name().replace("..", "")), byDigest);
  }

  private List<Offer> offers(Source source) {
    // Many entries of one archive or repository each look through all of it.
    String key =
        String.join("\0", source.kind().name(), source.location(), source.ref(), source.path());
    return offers.computeIfAbsent(key, _ -> sources.fetch(source, isTyped(source)).offers());
  }

  private static String sibling(String path, String name) {
    return path.equals(".") ? "../" + name : path.substring(0, path.lastIndexOf('/') + 1) + name;
  }
}
