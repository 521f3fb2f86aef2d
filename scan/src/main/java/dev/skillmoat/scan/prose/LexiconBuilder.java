package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.IDIOM;
import static dev.skillmoat.scan.prose.Word.MEMORY;
import static dev.skillmoat.scan.prose.Word.ROUTE;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static java.util.Objects.requireNonNull;

import dev.skillmoat.scan.behaviour.Downloads;
import dev.skillmoat.scan.behaviour.Place;
import dev.skillmoat.scan.behaviour.Variables;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Turns the {@code .words} files into the {@link Lexicon}'s table. The build runs it.
 *
 * <p>A file has a {@code [WORD]} line, then phrases with commas between. {@code (a|b)} is a choice,
 * and {@code (a|)} is optional.
 */
public final class LexiconBuilder {
  private static final List<String> FILES =
      List.of("en", "hints", "code", "zh", "ja", "ko", "es", "pt", "fr", "de", "ru");

  private final Map<Long, Set<Word>> phrases = new TreeMap<>();

  private LexiconBuilder() {}

  /** Takes the folder that holds the files, and writes the table beside them. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    var builder = new LexiconBuilder();
    for (String file : FILES) {
      builder.addFile(Files.readString(folder.resolve(file + ".words")));
    }
    builder.addKnownNames();
    Files.write(folder.resolve(Lexicon.FILE), builder.table());
  }

  private void addFile(String text) {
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

  private void addKnownNames() {
    for (Place place : Place.values()) {
      place
          .parts()
          .forEach(part -> add(part, place == Place.AGENT_MEMORY ? MEMORY : SENSITIVE_PATH));
    }
    Variables.ROUTES.list().forEach(name -> add(name, ROUTE));
    Downloads.TOP_LEVEL_DOMAINS.list().forEach(domain -> add("." + domain, HOST));
  }

  private void addChoices(String phrase, Word word) {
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

  private void add(String phrase, Word word) {
    char[] chars = phrase.toCharArray();
    var tokens = new Tokens();
    tokens.restart();
    Set<Word> meanings = null;
    for (int at = 0; at < chars.length; ) {
      if (Tokens.isSeparator(chars[at])) {
        at++;
      } else {
        at = tokens.read(chars, at, chars.length);
        meanings = phrases.computeIfAbsent(tokens.hash(), _ -> EnumSet.noneOf(Word.class));
      }
    }
    if (meanings != null) {
      meanings.add(word);
    }
  }

  private byte[] table() {
    long[] filter = new long[Lexicon.FILTER_LENGTH];
    long[] entries = new long[Integer.highestOneBit(phrases.size() * 4)]; // at most half full
    Map<Set<Word>, Integer> places = new LinkedHashMap<>();
    phrases.forEach((hash, meanings) -> {
      places.putIfAbsent(meanings, places.size());
      int place =
          Objects.checkIndex(requireNonNull(places.get(meanings)), Lexicon.MEANING_MASK + 1);
      entries[Lexicon.Layout.slotOf(entries, hash)] = (hash & ~Lexicon.MEANING_MASK) | place;
      filter[Lexicon.Layout.filterIndex(hash)] |= 1L << hash;
    });
    int longs = 2 + filter.length + entries.length + places.size() * Words.LONGS;
    ByteBuffer bytes = ByteBuffer.allocate(longs * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    LongBuffer stored =
        bytes.asLongBuffer().put(entries.length).put(places.size()).put(filter).put(entries);
    places.keySet().forEach(meanings -> stored.put(Words.of(meanings.toArray(Word[]::new)).bits()));
    return bytes.array();
  }
}
