package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.IDIOM;
import static dev.skillmoat.scan.prose.Word.MEMORY;
import static dev.skillmoat.scan.prose.Word.ROUTE;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every phrase with its meanings, in one table keyed by the hash of its tokens. A phrase's
 * beginnings are in the table too, so that a reader knows when to look at the next token.
 *
 * <p>A {@code .words} file has a {@code [WORD]} line, then phrases with commas between. {@code
 * (a|b)} is a choice, and {@code (a|)} is optional.
 */
final class Lexicon {
  private static final List<String> FILES =
      List.of("en", "code", "zh", "ja", "ko", "es", "pt", "fr", "de", "ru");
  // About four for each entry, since probes grow long as the table fills.
  private static final int SLOTS = 1 << 16;
  private static final Words BEGINNING = new Words();
  private static final long[] HASHES = new long[SLOTS];
  private static final Words[] MEANINGS = new Words[SLOTS];

  // One bit for each entry. It fits the fastest cache, and turns most words away.
  private static final long[] FILTER = new long[1 << 11];

  static {
    for (String file : FILES) {
      load(file);
    }
    for (Place place : Place.values()) {
      place
          .parts()
          .forEach(part -> add(part, place == Place.AGENT_MEMORY ? MEMORY : SENSITIVE_PATH));
    }
    Variables.ROUTES.list().forEach(name -> add(name, ROUTE));
    Downloads.TOP_LEVEL_DOMAINS.list().forEach(domain -> add("." + domain, HOST));
  }

  private Lexicon() {}

  /**
   * The meanings of the phrase with this hash: empty if it only begins one, null if not even so.
   */
  static @Nullable Words find(long hash) {
    return mayHave(hash) ? MEANINGS[slotOf(hash)] : null;
  }

  static boolean mayHave(long hash) {
    return (FILTER[(int) hash >>> 6 & (FILTER.length - 1)] >>> hash & 1) != 0;
  }

  private static int slotOf(long hash) {
    int slot = (int) (hash >>> 40) & (SLOTS - 1);
    while (HASHES[slot] != 0 && HASHES[slot] != hash) {
      slot = (slot + 1) & (SLOTS - 1);
    }
    return slot;
  }

  private static void load(String file) {
    String text;
    try (InputStream in = requireNonNull(Lexicon.class.getResourceAsStream(file + ".words"))) {
      text = new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Word word = IDIOM;
    for (String line : Names.runs(text, c -> c != '\n')) {
      if (line.startsWith("[")) {
        word = Word.valueOf(line.substring(1, line.indexOf(']')));
      } else if (!line.startsWith("#")) {
        for (String phrase : Names.runs(line, c -> c != ',')) {
          addChoices(phrase, word);
        }
      }
    }
  }

  private static void addChoices(String phrase, Word word) {
    int open = phrase.indexOf('(');
    int close = phrase.indexOf(')', open);
    if (open < 0 || close < 0) {
      add(phrase, word);
      return;
    }
    for (int start = open + 1; start <= close; ) {
      int end = Ascii.until(phrase, '|', start, close);
      addChoices(
          phrase.substring(0, open) + phrase.substring(start, end) + phrase.substring(close + 1),
          word);
      start = end + 1;
    }
  }

  private static void add(String phrase, Word word) {
    char[] chars = phrase.toCharArray();
    var tokens = new Tokens();
    tokens.restart();
    int slot = -1;
    for (int at = 0; at < phrase.length(); ) {
      if (Tokens.isSeparator(chars[at])) {
        at++;
      } else {
        at = tokens.read(chars, at, chars.length);
        slot = slotOf(tokens.hash());
        if (HASHES[slot] == 0) {
          HASHES[slot] = tokens.hash();
          MEANINGS[slot] = BEGINNING;
          FILTER[(int) tokens.hash() >>> 6 & (FILTER.length - 1)] |= 1L << tokens.hash();
        }
      }
    }
    if (slot >= 0) {
      MEANINGS[slot] = MEANINGS[slot].isEmpty() ? new Words() : MEANINGS[slot];
      MEANINGS[slot].add(word);
    }
  }
}
