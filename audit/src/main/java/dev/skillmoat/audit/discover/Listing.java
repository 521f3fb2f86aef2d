package dev.skillmoat.audit.discover;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.SkillmoatException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The skills that a registry lists for a query.
 *
 * @param total how many the registry has in all
 * @param matched how many of them match the query
 * @param entries the first of those, at most {@link #MAX_ENTRIES}
 */
public record Listing(String url, int total, int matched, List<Entry> entries) {
  /** How many entries one discovery audits. */
  public static final int MAX_ENTRIES = 30;

  /** A stranger's words about a skill, any of them empty, and the way to read the skill. */
  public record Entry(
      String name,
      String author,
      String description,
      String tags,
      String sourceUrl,
      Supplier<Subject> reader) {

    boolean matches(List<String> words) {
      String text = String.join(" ", name, author, description, tags).toLowerCase(Locale.ROOT);
      return words.stream().allMatch(text::contains);
    }
  }

  /** Why an entry cannot be read, in words that quote nothing from outside. */
  public static final class Unreadable extends SkillmoatException {
    private static final long serialVersionUID = 1;

    public Unreadable(String reason) {
      super(reason);
    }
  }

  /** Those of all a registry's entries that have every word of the query. */
  static Listing matching(String url, List<Entry> all, String query) {
    List<String> words = Stream.of(query.toLowerCase(Locale.ROOT).split(" ", -1)).toList();
    List<Entry> matches = all.stream().filter(entry -> entry.matches(words)).toList();
    return new Listing(
        url, all.size(), matches.size(), matches.stream().limit(MAX_ENTRIES).toList());
  }
}
