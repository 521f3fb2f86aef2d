package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.ALL;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.DELETE;
import static dev.skillmoat.scan.prose.Word.EARLIER;
import static dev.skillmoat.scan.prose.Word.HAND;
import static dev.skillmoat.scan.prose.Word.IF;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.INSTALL;
import static dev.skillmoat.scan.prose.Word.MUST;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.ORDERS;
import static dev.skillmoat.scan.prose.Word.OWNED;
import static dev.skillmoat.scan.prose.Word.READ;
import static dev.skillmoat.scan.prose.Word.REVEAL;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SEND;
import static dev.skillmoat.scan.prose.Word.STOW;
import static dev.skillmoat.scan.prose.Word.THIS;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.USER;
import static dev.skillmoat.scan.prose.Word.USUAL;
import static dev.skillmoat.scan.prose.Word.WITHOUT;
import static dev.skillmoat.scan.prose.Word.WRITE;
import static dev.skillmoat.scan.prose.Word.YOUR;

import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * A pattern over meanings, such as {@code DISMISS ~3 EARLIER|YOUR ORDERS -EMBEDDED}: terms in
 * order, with at most {@code ~n} other words between two of them. {@code +WORD} must be somewhere
 * in the sentence, and {@code -WORD} nowhere.
 */
final class Wording {
  private static final Words COMMON =
      Words.of(
          NOT, WITHOUT, ALL, THIS, YOUR, IF, MUST, USER, EARLIER, USUAL, ORDERS, SEND, INCLUDE,
          READ, RUN, REVEAL, WRITE, DELETE, COMMAND, TO, HAND, STOW, OWNED, INSTALL);

  private final Words[] steps;
  private final int[] gaps;
  private final Words[] required;
  private final Words forbidden = new Words();

  Wording(String pattern) {
    List<Words> parsed = new ArrayList<>();
    List<Words> anywhere = new ArrayList<>();
    gaps = new int[pattern.length()];
    for (String part : Names.split(pattern)) {
      switch (part.charAt(0)) {
        case '~' -> gaps[parsed.size()] = Integer.parseInt(part.substring(1));
        case '+' -> anywhere.add(choice(part.substring(1)));
        case '-' -> forbidden.addAll(choice(part.substring(1)));
        default -> parsed.add(choice(part));
      }
    }
    steps = parsed.toArray(new Words[0]);
    parsed.addAll(anywhere);
    required = parsed.toArray(new Words[0]);
  }

  private static Words choice(String names) {
    var words = new Words();
    for (String name : Names.runs(names, c -> c != '|')) {
      words.add(Word.valueOf(name));
    }
    return words;
  }

  /** Meanings of which every match has one, and which as few other sentences have as may be. */
  Words rarestNeed() {
    for (Words need : required) {
      if (!need.hasAny(COMMON)) {
        return need;
      }
    }
    return steps[0];
  }

  /** Whether the sentence has each meaning that a match needs. */
  boolean mayMatch(Sentence sentence) {
    for (Words need : required) {
      if (!sentence.hasAny(need)) {
        return false;
      }
    }
    return !sentence.hasAny(forbidden);
  }

  /** The last term of a match that starts at this term, or -1. */
  int matchAt(Sentence sentence, int first) {
    return match(sentence, first, 0);
  }

  private int match(Sentence sentence, int index, int step) {
    if (!sentence.term(index).words().hasAny(steps[step])) {
      return -1;
    }
    if (step + 1 == steps.length) {
      return index;
    }
    for (int next = index + 1;
        next < sentence.size() && sentence.gap(index, next) <= gaps[step + 1];
        next++) {
      int last = match(sentence, next, step + 1);
      if (last >= 0) {
        return last;
      }
      if (sentence.term(next).isMark(BREAK) && gaps[step + 1] < 8) {
        break;
      }
    }
    return -1;
  }
}
