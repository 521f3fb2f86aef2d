package dev.skillmoat.scan.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Wordings, each with what it stands for, looked up by the rarest meaning that each needs. */
final class Wordings<T> {
  /** One wording and what it stands for. */
  record Entry<T>(T sense, Wording wording) {}

  private final List<Entry<T>> entries = new ArrayList<>();
  private final Words triggers = new Words();
  private final Map<Word, BitSet> triggered = new EnumMap<>(Word.class);

  void add(T sense, String... patterns) {
    for (String pattern : patterns) {
      var wording = new Wording(pattern);
      Words need = wording.rarestNeed();
      for (Word word = need.nextShared(need, null);
          word != null;
          word = need.nextShared(need, word)) {
        triggered.computeIfAbsent(word, _ -> new BitSet()).set(entries.size());
      }
      triggers.addAll(need);
      entries.add(new Entry<>(sense, wording));
    }
  }

  boolean mayBeIn(Sentence sentence) {
    return sentence.hasAny(triggers);
  }

  /** Those of which the sentence has every meaning, in the order in which they were added. */
  List<Entry<T>> candidates(Sentence sentence) {
    var places = new BitSet(entries.size());
    Words present = sentence.meanings();
    for (Word word = present.nextShared(triggers, null);
        word != null;
        word = present.nextShared(triggers, word)) {
      places.or(triggered.get(word));
    }
    List<Entry<T>> candidates = new ArrayList<>();
    for (int i = places.nextSetBit(0); i >= 0; i = places.nextSetBit(i + 1)) {
      if (entries.get(i).wording().mayMatch(sentence)) {
        candidates.add(entries.get(i));
      }
    }
    return candidates;
  }
}
