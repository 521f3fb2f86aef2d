package dev.skillmoat.server.registry.catalog;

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
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Finds skills by parts of words. A search reads the vocabulary, which is far smaller than the
 * text.
 */
final class WordIndex {
  private static final Comparator<Stored> BEST_FIRST =
      Comparator.comparing((Stored version) -> version.rating().standing(), Standing.BEST_FIRST)
          .thenComparing(version -> version.ref().namespace());

  /** A list of numbers, unboxed. */
  private static final class Numbers {
    int[] values = new int[1];
    int count;

    void add(int value) {
      if (count == values.length) {
        values = Arrays.copyOf(values, 2 * count);
      }
      values[count++] = value;
    }
  }

  private final Map<String, Numbers> textsByWord = new HashMap<>();

  /** Every word, each followed by a space; where each of those spaces is; and the word's texts. */
  private final StringBuilder vocabulary = new StringBuilder();

  private final Numbers wordEnds = new Numbers();
  private final List<Numbers> textsInWordOrder = new ArrayList<>();

  /** A skill gets a new number when its text changes, and the old one is no longer on offer. */
  private final List<Stored> texts = new ArrayList<>();

  private final Map<String, Integer> textBySkill = new HashMap<>();
  private final BitSet offered = new BitSet();

  /** Each text's {@link #band}, side by side, so that ranking reads few of the versions. */
  private final Numbers bands = new Numbers();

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
      bands.add(0);
      textBySkill.put(skill, text);
      for (String word : words(skill + " " + description)) {
        textsByWord.computeIfAbsent(word, this::learn).add(text);
      }
    }
    texts.set(text, version);
    bands.values[text] = band(version);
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
      } else if (bands.values[text] <= band(worstFirst.element())
          && BEST_FIRST.compare(texts.get(text), worstFirst.element()) < 0) {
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

  /** A version in a higher band ranks lower. */
  private static int band(Stored version) {
    Standing standing = version.rating().standing();
    return 1000 * standing.tier() - standing.points();
  }

  private BitSet holding(String part) {
    var holding = new BitSet(texts.size());
    for (int at = vocabulary.indexOf(part); at >= 0; ) {
      int word = -1 - Arrays.binarySearch(wordEnds.values, 0, wordEnds.count, at);
      Numbers found = textsInWordOrder.get(word);
      for (int i = 0; i < found.count; i++) {
        holding.set(found.values[i]);
      }
      at = vocabulary.indexOf(part, wordEnds.values[word]);
    }
    return holding;
  }

  private Numbers learn(String word) {
    wordEnds.add(vocabulary.append(word).length());
    vocabulary.append(' ');
    textsInWordOrder.add(new Numbers());
    return textsInWordOrder.getLast();
  }

  private static Set<String> words(String text) {
    Set<String> words = new HashSet<>(Arrays.asList(text.toLowerCase(Locale.ROOT).split(" ", -1)));
    words.remove("");
    return words;
  }
}
