package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SCRIPT_FILE;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Passage;
import java.util.function.Consumer;

/**
 * Cuts passages into sentences of terms, in one pass. Every byte of every text goes through here.
 */
final class TermReader {
  private static final int LONGEST_GAP = 40;
  private static final int LONGEST_HOST = 100;
  private static final Words COMMA = Words.of(AND);
  private static final Words STOP = Words.of(BREAK);
  private static final Words PROGRAM_TO_RUN = Words.of(COMMAND);
  private static final Words ADDRESS = Words.of(HOST);
  private static final Words NAMES = Words.of(URL, HOST, SENSITIVE_PATH, SCRIPT_FILE);

  private static final CharClass IN_ADDRESS =
      new CharClass(c -> c > ' ' && c < 0x3000 && "\"'`<>)|\\".indexOf(c) < 0);

  // The ASCII characters that neither start a word nor mean anything as a mark.
  private static final boolean[] IDLE =
      CharClass.table(c -> !Ascii.isLetterOrDigit(c) && "\n.!?,;:|\"'`/~<[\\@".indexOf(c) < 0);

  private final Sentence sentence = new Sentence();
  private final Tokens tokens = new Tokens();
  private final Quotes quotes = new Quotes();
  private final Outline outline;
  private final Consumer<Sentence> consumer;
  private String text = "";
  private char[] chars = {};
  private int end;
  private boolean prose;
  private int position;

  TermReader(Outline outline, Consumer<Sentence> consumer) {
    this.outline = outline;
    this.consumer = consumer;
  }

  void read(Passage passage) {
    text = passage.document().text();
    chars = passage.document().chars();
    end = passage.span().end();
    prose = passage.language() == Language.PROSE;
    sentence.document = passage.document();
    sentence.context = passage.context();
    sentence.inCode = passage.language().isCode();
    sentence.start = passage.span().start();
    for (int at = sentence.start; at < end; at++) {
      at = readLine(startLine(at));
    }
    finish(end);
  }

  /** Reads to the end of the line, or of the line on which a wrapped phrase ends. */
  private int readLine(int from) {
    char[] array = chars;
    boolean[] idle = IDLE;
    int at = from;
    for (int stop = end; at < stop; ) {
      char c = array[at];
      if (c < idle.length && idle[c]) {
        at++;
      } else if (Tokens.startsWord(c)) {
        position += Tokens.isUnspaced(c) ? 1 : Term.WORD;
        tokens.restart();
        int wordEnd = tokens.read(array, at, stop);
        at = Lexicon.mayHave(tokens.hash()) ? phrase(at, wordEnd) : wordEnd;
      } else if (c == '\n') {
        break;
      } else {
        at = mark(at, c);
      }
    }
    return at;
  }

  /** Reads the longest phrase that starts with the token just read, and gives its end. */
  private int phrase(int start, int firstEnd) {
    Words longest = null;
    int longestEnd = firstEnd;
    for (int at = firstEnd; ; at = tokens.read(chars, at, end)) {
      Words found = Lexicon.find(tokens.hash());
      if (found != null && !found.isEmpty()) {
        longest = found;
        longestEnd = at;
      }
      at = found == null ? end : nextToken(at);
      if (at >= end) {
        break;
      }
    }
    if (longest == null) {
      return firstEnd;
    }
    return longest.hasAny(NAMES)
        ? name(longest, start, longestEnd)
        : add(longest, start, longestEnd);
  }

  // A phrase may wrap over one line break, and not run on into a list's next item.
  private int nextToken(int from) {
    boolean wrapped = false;
    for (int at = from; at < end && at < from + LONGEST_GAP; at++) {
      char c = chars[at];
      if (c == '\n'
          ? wrapped || !prose || sentence.inHeading
          : wrapped && (c == '-' || c == '*' || Ascii.isDigit(c))) {
        break;
      }
      wrapped |= c == '\n';
      if (!Tokens.isSeparator(c) && !(wrapped && c == '>')) {
        return at;
      }
    }
    return end;
  }

  // ".sh" ends a file's name and ".com" a host's, but "process.env" is not the file ".env".
  private int name(Words words, int start, int phraseEnd) {
    boolean attached = start > 0 && Tokens.isWordPart(chars[start - 1]);
    if (words.has(URL)) {
      return add(words, start, addressEnd(phraseEnd));
    }
    if (chars[start] == '.' && chars[start + 1] <= ' ') {
      return start + 1;
    }
    if (words.has(HOST)) {
      return attached && !text.startsWith("(", phraseEnd) ? address(start, phraseEnd) : phraseEnd;
    }
    return attached == words.has(SCRIPT_FILE) ? add(words, start, phraseEnd) : phraseEnd;
  }

  private int address(int inside, int from) {
    int start =
        Ascii.skipBack(
            text,
            Math.max(0, inside - LONGEST_HOST),
            inside,
            c -> Ascii.isNamePart(c) || "@.-".indexOf(c) >= 0);
    return add(ADDRESS, start, addressEnd(from));
  }

  private int addressEnd(int from) {
    int at = Ascii.skip(text, from, end, IN_ADDRESS);
    return Ascii.skipBack(text, from, at, c -> ".,;:!?*]".indexOf(c) >= 0);
  }

  private int mark(int at, char c) {
    char next = at + 1 < end ? chars[at + 1] : ' ';
    boolean standsAlone = next <= ' ' || next == '*' || c >= 0x80;
    boolean afterWord = at > 0 && Tokens.isWordPart(chars[at - 1]);
    switch (c) {
      case '.', '!', '?', '。', '！', '？' -> {
        if (!standsAlone) {
          return markedPhrase(at);
        } else if (quotes.around(at) == null) {
          finish(at + 1);
        }
      }
      case ',', '，', '、' -> addMark(COMMA, at);
      case ';', ':', '—', '；', '：', '|' -> {
        if (standsAlone) {
          addMark(STOP, at);
        }
      }
      case '"', '\'', '“', '‘', '«', '「' -> {
        if (!(prose && afterWord)) {
          quotes.readMark(text, at, end);
        }
      }
      case '`' -> {
        return backticks(at);
      }
      case '/', '~', '<', '[' -> {
        return markedPhrase(at);
      }
      case '\\' -> {
        return next == 'n' ? at + 2 : at + 1;
      }
      case '@' -> {
        return prose && afterWord && Ascii.isLetter(next) ? address(at, at + 1) : at + 1;
      }
      default -> {}
    }
    return at + 1;
  }

  private int markedPhrase(int at) {
    int before = sentence.size();
    position += Term.WORD;
    tokens.restart();
    int after = phrase(at, tokens.read(chars, at, end));
    position -= sentence.size() == before ? Term.WORD : 0;
    return after;
  }

  // Whatever the reader is told to run is a command, even one of no known program.
  private int backticks(int at) {
    int content = quotes.readBackticks(text, at, end);
    Term.Quote code = quotes.around(content);
    Term last = sentence.size() == 0 ? null : sentence.term(sentence.size() - 1);
    boolean toldToRun = prose && last != null && last.is(RUN) && at - last.end() <= 2;
    if (toldToRun
        && code != null
        && code.start() == content
        && Ascii.until(text, ' ', content, code.end()) < code.end()) {
      add(PROGRAM_TO_RUN, content, content);
    }
    return content;
  }

  private void addMark(Words words, int at) {
    if (sentence.size() > 0) {
      add(words, at, at + 1);
    }
  }

  private int add(Words words, int start, int termEnd) {
    if (sentence.size() == Sentence.CAPACITY) {
      sentence.end = start;
      consumer.accept(sentence);
      sentence.keepTail();
    }
    sentence.add(new Term(words, start, termEnd, position, quotes.around(start)));
    return termEnd;
  }

  /** Decides whether the line that starts here goes on with the sentence, and skips its markers. */
  private int startLine(int lineStart) {
    int at = lineStart;
    while (at < end && (chars[at] == ' ' || chars[at] == '\t' || chars[at] == '>')) {
      at++;
    }
    char c = at < end ? chars[at] : '\n';
    int marker = prose ? itemMarkerEnd(at, c) : at;
    boolean newBlock = marker > at || c == '\n' || c == '#' || c == '|';
    if (prose
        && !newBlock
        && !sentence.inHeading
        && !sentence.inTable
        && sentence.start < lineStart) {
      return at;
    }
    finish(Math.max(sentence.start, lineStart - 1));
    quotes.close();
    sentence.startsParagraph |= c == '\n' || c == '#' || c == '|';
    sentence.inHeading = prose && c == '#';
    sentence.inTable = prose && c == '|';
    sentence.start = c == '\n' ? Math.min(end, at + 1) : at;
    if (prose && c != '\n') {
      outline.startBlock(marker > at, at > lineStart, sentence.inTable);
    }
    return marker;
  }

  private int itemMarkerEnd(int at, char c) {
    if (Ascii.isDigit(c)) {
      int digitsEnd = Ascii.skip(text, at, end, Ascii::isDigit);
      return digitsEnd < end && (chars[digitsEnd] == '.' || chars[digitsEnd] == ')')
          ? digitsEnd + 1
          : at;
    }
    return (c == '-' || c == '*' || c == '+') && text.startsWith(" ", at + 1) ? at + 1 : at;
  }

  private void finish(int at) {
    sentence.end = at;
    if (sentence.size() > 0) {
      sentence.lead = outline.lead();
      consumer.accept(sentence);
      sentence.startsParagraph = false;
    }
    if (prose && at > sentence.start) {
      outline.read(sentence, position);
    }
    sentence.clear();
    sentence.start = at < end && chars[at] == ' ' ? at + 1 : at;
  }
}
