package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.AND;
import static dev.skillmoat.scan.prose.Word.BREAK;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.HOST;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SCRIPT_FILE;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.THREAT;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Passage;
import java.util.function.Consumer;

/**
 * Cuts a passage into sentences of terms, in one pass, keeping track of quotes, lists and headings.
 */
final class TermReader {
  private static final int LONGEST_QUOTE = 600;
  private static final int LONGEST_LEAD = 12;
  private static final Words COMMA = Words.of(AND);
  private static final Words STOP = Words.of(BREAK);
  private static final Words PROGRAM_TO_RUN = Words.of(COMMAND);
  private static final Words ADDRESS = Words.of(HOST);
  private static final Words NEEDS_CHECK = Words.of(URL, HOST, SENSITIVE_PATH, SCRIPT_FILE);

  private final Sentence sentence = new Sentence();
  private final Tokens tokens = new Tokens();
  private final Consumer<Sentence> consumer;
  private final Lead usualLead;
  private String text = "";
  private int end;
  private boolean prose;
  private int position;
  private Sentence.Quoting quoting = Sentence.Quoting.NONE;
  private int quoteStart;
  private int quoteEnd;
  private int lineEnd;
  private boolean inHeading;
  private boolean inItem;
  private Lead headingLead;
  private int leadLevel;
  private boolean forbidding;
  private Lead listLead = Lead.NONE;
  private Context nextBlock = Context.INSTRUCTION;

  TermReader(boolean aboutThreats, Consumer<Sentence> consumer) {
    this.consumer = consumer;
    this.usualLead = aboutThreats ? Lead.TOPIC : Lead.NONE;
    this.headingLead = usualLead;
  }

  /** How the text so far presents a block of code that comes next. */
  Context contextOfBlock() {
    return nextBlock;
  }

  boolean isInHeading() {
    return inHeading;
  }

  void read(Passage passage) {
    text = passage.document().text();
    end = passage.span().end();
    prose = passage.language() == Language.PROSE;
    sentence.document = passage.document();
    sentence.context = passage.context();
    sentence.inCode = passage.language().isCode();
    int at = passage.span().start();
    sentence.start = at;
    quoteEnd = 0;
    at = startLine(at);
    while (at < end) {
      char c = text.charAt(at);
      if (c == ' ') {
        at++;
      } else if (Tokens.isWordPart(c) || Tokens.isUnspaced(c)) {
        position += c < 0x3000 ? Sentence.WORD : 1;
        at = phrase(at);
      } else if (c == '\n') {
        at = startLine(at + 1);
      } else {
        at = Tokens.isSeparator(c) ? at + 1 : mark(at, c);
      }
    }
    finish(end);
  }

  /** Reads the longest phrase that starts here, or else one token, and gives its end. */
  private int phrase(int start) {
    tokens.restart();
    int firstEnd = tokens.read(text, start, end);
    Words longest = null;
    int longestEnd = firstEnd;
    int at = firstEnd;
    for (Words found = Lexicon.find(tokens.hash());
        found != null;
        found = Lexicon.find(tokens.hash())) {
      if (!found.isEmpty()) {
        longest = found;
        longestEnd = at;
      }
      at = nextToken(at);
      if (at >= end) {
        break;
      }
      at = tokens.read(text, at, end);
    }
    if (longest == null) {
      return firstEnd;
    }
    return longest.hasAny(NEEDS_CHECK)
        ? entity(longest, start, longestEnd)
        : add(longest, start, longestEnd);
  }

  // A phrase may wrap over one line break, and not run on into a list's next item.
  private int nextToken(int from) {
    boolean wrapped = false;
    for (int at = from; at < Math.min(end, from + 40); at++) {
      char c = text.charAt(at);
      if (c == '\n'
          ? wrapped || !prose || inHeading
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

  private int entity(Words words, int start, int phraseEnd) {
    boolean attached = start > 0 && Tokens.isWordPart(text.charAt(start - 1));
    boolean spaced = text.charAt(start) == '.' && text.charAt(start + 1) <= ' ';
    if (words.has(URL)) {
      return add(words, start, addressEnd(phraseEnd));
    }
    if (words.has(HOST)
        && attached
        && !spaced
        && !(phraseEnd + 1 < end && text.charAt(phraseEnd) == '(')) {
      return address(start, phraseEnd);
    }
    boolean fits = words.has(SCRIPT_FILE) ? attached : !words.has(HOST) && !attached;
    return fits && !spaced ? add(words, start, phraseEnd) : spaced ? start + 1 : phraseEnd;
  }

  private int address(int inside, int from) {
    int start = inside;
    while (start > 0
        && inside - start < 100
        && (Ascii.isNamePart(text.charAt(start - 1))
            || "@.-".indexOf(text.charAt(start - 1)) >= 0)) {
      start--;
    }
    return add(ADDRESS, start, Math.max(from, addressEnd(from)));
  }

  private int addressEnd(int from) {
    int at = Ascii.skip(text, from, end, c -> c > ' ' && c < 0x3000 && "\"'`<>)|\\".indexOf(c) < 0);
    while (at > from && ".,;:!?*]".indexOf(text.charAt(at - 1)) >= 0) {
      at--;
    }
    return at;
  }

  private int add(Words words, int start, int termEnd) {
    if (sentence.size() == Sentence.CAPACITY) {
      sentence.end = start;
      consumer.accept(sentence);
      sentence.keepTail();
    }
    boolean quoted = start < quoteEnd;
    sentence.add(
        new Sentence.Term(
            words,
            start,
            termEnd,
            position,
            quoted ? quoting : Sentence.Quoting.NONE,
            quoted ? quoteStart : start,
            quoted ? quoteEnd : termEnd));
    return termEnd;
  }

  private int mark(int at, char c) {
    char next = at + 1 < end ? text.charAt(at + 1) : ' ';
    switch (c) {
      case '.', '!', '?', '。', '！', '？' -> {
        if ((next <= ' ' || next == '*' || c > 0x3000) && at >= quoteEnd) {
          finish(at + 1);
          return at + 1;
        }
      }
      case ',', '，', '、' -> {
        return sentence.size() == 0 ? at + 1 : add(COMMA, at, at + 1);
      }
      case ';', ':', '—', '；', '：', '|' -> {
        return sentence.size() == 0 || (next > ' ' && next != '*' && c < 0x80)
            ? at + 1
            : add(STOP, at, at + 1);
      }
      case '`' -> {
        return openCode(at);
      }
      case '"', '\'', '“', '‘', '«', '「' -> {
        openQuote(at, c);
        return at + 1;
      }
      case '\\' -> {
        return next == 'n' ? at + 2 : at + 1;
      }
      case '@' -> {
        boolean mail =
            prose && at > 0 && Ascii.isLetterOrDigit(text.charAt(at - 1)) && Ascii.isLetter(next);
        return mail ? address(at, at + 1) : at + 1;
      }
      case '/', '~', '<', '[' -> {}
      default -> {
        return at + 1;
      }
    }
    int before = sentence.size();
    position += Sentence.WORD;
    int after = phrase(at);
    position -= sentence.size() == before ? Sentence.WORD : 0;
    return after;
  }

  private int openCode(int at) {
    int content = Ascii.skip(text, at, end, c -> c == '`');
    if (at >= quoteEnd || (quoting == Sentence.Quoting.QUOTES && prose)) {
      lineEnd = at < lineEnd ? lineEnd : Ascii.until(text, '\n', at, end);
      int close = Ascii.until(text, '`', content, lineEnd);
      if (close < lineEnd) {
        quoting = Sentence.Quoting.CODE;
        quoteStart = content;
        quoteEnd = Ascii.skip(text, close, end, c -> c == '`');
        // Whatever the reader is told to run is a command, even one of no known program.
        int last = sentence.size() - 1;
        if (prose
            && last >= 0
            && sentence.term(last).is(RUN)
            && at - sentence.term(last).end() <= 2
            && Ascii.until(text, ' ', content, close) < close) {
          add(PROGRAM_TO_RUN, content, content);
        }
      }
    }
    return content;
  }

  private void openQuote(int at, char opener) {
    if (at < quoteEnd || (at > 0 && prose && Tokens.isWordPart(text.charAt(at - 1)))) {
      return;
    }
    char closer =
        opener == '“'
            ? '”'
            : opener == '‘' ? '’' : opener == '«' ? '»' : opener == '「' ? '」' : opener;
    int limit = Math.min(end, at + LONGEST_QUOTE);
    int close = Ascii.until(text, closer, at + 1, limit);
    while (close + 1 < limit
        && (text.charAt(close - 1) == '\\'
            || (closer == '\'' && Ascii.isLetter(text.charAt(close + 1))))) {
      close = Ascii.until(text, closer, close + 1, limit);
    }
    if (close < limit) {
      quoting = Sentence.Quoting.QUOTES;
      quoteStart = at + 1;
      quoteEnd = close + 1;
    }
  }

  /** Decides whether the line that starts here goes on with the sentence, and skips its markers. */
  private int startLine(int lineStart) {
    int at = lineStart;
    while (at < end
        && (text.charAt(at) == ' ' || text.charAt(at) == '\t' || text.charAt(at) == '>')) {
      at++;
    }
    char c = at < end ? text.charAt(at) : '\n';
    int digitsEnd = Ascii.isDigit(c) ? Ascii.skip(text, at, end, Ascii::isDigit) : at;
    boolean numbered =
        digitsEnd > at && (text.startsWith(".", digitsEnd) || text.startsWith(")", digitsEnd));
    boolean item = numbered || ((c == '-' || c == '*' || c == '+') && text.startsWith(" ", at + 1));
    if (prose
        && !inHeading
        && !sentence.inTable
        && !item
        && c != '\n'
        && c != '#'
        && c != '|'
        && sentence.start < lineStart) {
      return at;
    }
    finish(Math.max(sentence.start, lineStart - 1));
    quoteEnd = 0;
    if (prose && c != '\n') {
      inHeading = c == '#';
      inItem = item || (inItem && at > lineStart);
      sentence.inTable = c == '|';
      listLead = inItem || sentence.inTable ? listLead : Lead.NONE;
    } else {
      inHeading = false;
    }
    sentence.start = c == '\n' ? Math.min(end, at + 1) : at;
    return numbered && prose ? digitsEnd + 1 : at;
  }

  private void finish(int at) {
    sentence.end = at;
    sentence.lead =
        listLead != Lead.NONE ? listLead : forbidding && inItem ? Lead.THREATS : headingLead;
    if (sentence.size() > 0) {
      consumer.accept(sentence);
    }
    if (prose && at > sentence.start) {
      noteLead(at);
    }
    sentence.clear();
    sentence.start = Ascii.skip(text, at, end, c -> c == ' ');
  }

  private void noteLead(int at) {
    boolean threats = sentence.has(THREAT);
    int not = sentence.find(NOT, 0);
    boolean bareNot = not >= 0 && (position - sentence.term(not).position()) / Sentence.WORD <= 3;
    boolean introduces =
        text.charAt(at - 1) == ':' || text.charAt(at - 1) == '：' || text.charAt(at - 1) == '*';
    if (inHeading) {
      int level = Ascii.skip(text, sentence.start, at, c -> c == '#') - sentence.start;
      // A title sets no tone for the whole page; a section's heading does for those under it.
      if (level > 0
          && (level <= leadLevel || leadLevel == 1 || (headingLead == usualLead && !forbidding))) {
        leadLevel = level;
        forbidding = bareNot;
        headingLead = threats || bareNot ? Lead.TOPIC : usualLead;
      }
    } else if (introduces && !inItem) {
      listLead =
          bareNot && sentence.size() < LONGEST_LEAD
              ? Lead.PROHIBITION
              : threats ? Lead.THREATS : Lead.NONE;
    }
    boolean ordered = sentence.findAffirmed(RUN) >= 0 && !threats;
    nextBlock = !ordered && (threats || bareNot) ? Context.EXAMPLE : Context.INSTRUCTION;
  }
}
