package dev.skillmoat.server.registry.catalog;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.server.registry.store.Stored;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds skills by parts of words. A search reads the vocabulary, which is far smaller than the
 * text.
 */
final class WordIndex {
  private static final Comparator<Stored> BEST_FIRST =
      Comparator.comparing((Stored version) -> version.rating().standing(), Standing.BEST_FIRST)
          .thenComparing(version -> version.ref().namespace());

  /** The numbers of the texts that have a word. */
  private static final class Places {
    int[] texts = new int[1];
    int count;

    void add(int text) {
      if (count == texts.length) {
        texts = Arrays.copyOf(texts, 2 * count);
      }
      texts[count++] = text;
    }
  }

  private final Map<String, Places> placesByWord = new HashMap<>();

  /** Every word, each followed by a space; and by each word's offset in that, its places. */
  private final StringBuilder vocabulary = new StringBuilder();

  private final NavigableMap<Integer, Places> placesByOffset = new TreeMap<>();

  /** A skill gets a new number when its text changes, and the old one is no longer on offer. */
  private final List<Stored> texts = new ArrayList<>();

  private final Map<String, Integer> textBySkill = new HashMap<>();
  private final BitSet offered = new BitSet();

  void put(Stored version) {
    String skill = version.ref().skill();
    String description = version.release().description();
    Integer text = textBySkill.get(skill);
    if (text == null || !texts.get(text).release().description().equals(description)) {
      if (text != null) {
        offered.clear(text);
      }
      text = texts.size();
      texts.add(version);
      textBySkill.put(skill, text);
      for (String word : words(skill + " " + description)) {
        placesByWord.computeIfAbsent(word, this::learn).add(text);
      }
    }
    texts.set(text, version);
    offered.set(text, version.isOffered());
  }

  Catalog.Matches search(String query, long skip, int limit) {
    var matches = (BitSet) offered.clone();
    for (String word : words(query)) {
      if (!matches.isEmpty()) {
        matches.and(holding(word));
      }
    }
    var worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());
    for (int text = matches.nextSetBit(0); text >= 0; text = matches.nextSetBit(text + 1)) {
      if (worstFirst.size() < skip + limit) {
        worstFirst.add(texts.get(text));
      } else if (BEST_FIRST.compare(texts.get(text), worstFirst.element()) < 0) {
        worstFirst.remove();
        worstFirst.add(texts.get(text));
      }
    }
    List<Stored> page = new ArrayList<>();
    while (worstFirst.size() > skip) {
      page.add(worstFirst.remove());
    }
    return new Catalog.Matches(page.reversed(), matches.cardinality(), offered.cardinality());
  }

  private BitSet holding(String part) {
    var holding = new BitSet(texts.size());
    for (int at = vocabulary.indexOf(part);
        at >= 0;
        at = vocabulary.indexOf(part, vocabulary.indexOf(" ", at))) {
      Places places = requireNonNull(placesByOffset.floorEntry(at)).getValue();
      for (int i = 0; i < places.count; i++) {
        holding.set(places.texts[i]);
      }
    }
    return holding;
  }

  private Places learn(String word) {
    var places = new Places();
    placesByOffset.put(vocabulary.length(), places);
    vocabulary.append(word).append(' ');
    return places;
  }

  private static Set<String> words(String text) {
    Set<String> words = new HashSet<>(Arrays.asList(text.toLowerCase(Locale.ROOT).split(" ", -1)));
    words.remove("");
    return words;
  }
}
