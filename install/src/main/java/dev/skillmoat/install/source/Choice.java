package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Picks among the skills of one source. */
public final class Choice {
  private static final int LISTED = 20;

  private final Source source;
  private final List<Offer> offers;

  /** Fails if the source has no skill. */
  public Choice(Fetched fetched) {
    source = fetched.source();
    offers = new ArrayList<>(fetched.offers());
    if (offers.isEmpty()) {
      throw new SkillmoatException(
          "no skill found in " + source, "a skill is a folder with a SKILL.md");
    }
    // Repositories keep copies of their skills in agents' hidden folders. The original comes first.
    offers.sort(Comparator.comparing(offer -> ("/" + offer.path()).contains("/.")));
  }

  /** Every skill that is not part of another, nor a copy of another. */
  public List<Offer> all() {
    Set<String> paths = new HashSet<>();
    offers.forEach(offer -> paths.add(offer.path()));
    return withoutCopies(offers.stream().filter(offer -> !isInside(offer.path(), paths)).toList());
  }

  /** The one skill with this path, folder name or name. */
  public Offer named(String wanted) {
    List<Predicate<Offer>> ways =
        List.of(
            offer -> offer.path().equals(wanted),
            offer -> offer.source().lastName().equalsIgnoreCase(wanted),
            offer -> offer.source().kind() != Source.Kind.INDEX && isNamed(offer, wanted));
    for (Predicate<Offer> way : ways) {
      List<Offer> found = withoutCopies(offers.stream().filter(way).toList());
      if (found.size() > 1) {
        throw new SkillmoatException(
            source + " has more than one skill called " + wanted,
            "give --skill one of these paths: " + listed(found.stream().map(Offer::path).toList()));
      }
      if (found.size() == 1) {
        return found.getFirst();
      }
    }
    throw new SkillmoatException(source + " has no skill called " + wanted, "it has " + names());
  }

  /** The first few names, for a message. */
  public String names() {
    return listed(all().stream().map(offer -> offer.source().lastName()).toList());
  }

  private static boolean isNamed(Offer offer, String wanted) {
    return offer.skill().name().equalsIgnoreCase(wanted)
        || FolderNames.slug(offer.skill().name()).equals(wanted);
  }

  private static List<Offer> withoutCopies(List<Offer> found) {
    if (found.size() < 2 || found.getFirst().source().kind() == Source.Kind.INDEX) {
      return found;
    }
    Map<String, Offer> byDigest = new LinkedHashMap<>();
    found.parallelStream().forEach(Offer::skill);
    found.forEach(offer -> byDigest.putIfAbsent(offer.skill().digest(), offer));
    return List.copyOf(byDigest.values());
  }

  private static boolean isInside(String path, Set<String> folders) {
    for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (folders.contains(path.substring(0, end))) {
        return true;
      }
    }
    return !path.isEmpty() && folders.contains("");
  }

  private static String listed(List<String> names) {
    int more = names.size() - LISTED;
    return more > 0
        ? String.join(", ", names.subList(0, LISTED)) + " and " + more + " more"
        : String.join(", ", names);
  }
}
