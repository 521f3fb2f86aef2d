package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.CALL;
import static dev.skillmoat.scan.prose.Word.COMMAND;

import dev.skillmoat.scan.flow.Reader;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import org.jspecify.annotations.Nullable;

/** Finds the commands and calls that stand in a sentence, with or without code marks. */
final class InlineCode {
  static final Words TRIGGERS = Words.of(COMMAND, CALL);

  private static final Names SUBCOMMANDS =
      Names.of("install add clone push i dump-keychain find-generic-password load enable disable");
  private static final int LONGEST_WORD = 100;

  private final Reader reader;
  private int readTo;

  InlineCode(Reader reader) {
    this.reader = reader;
  }

  /** Reads each piece of code, in which a blank stands for {@code blanks}. */
  void read(Sentence sentence, Value blanks) {
    for (int i = 0; i < sentence.size(); i++) {
      Term term = sentence.term(i);
      // Prose can stand inside a fence too. There, only what is in code marks is taken from it.
      Span code =
          term.words().hasAny(TRIGGERS)
                  && term.start() >= readTo
                  && (term.isCode() || !sentence.inCode)
              ? codeAt(sentence, term)
              : null;
      if (code != null) {
        readTo = code.end();
        reader.read(
            new Passage(code, languageOf(term, code), Stance.ofCommand(sentence, i)),
            blanks,
            Value.UNKNOWN);
      }
    }
  }

  private static Language languageOf(Term term, Span code) {
    if (!term.is(CALL)) {
      return Language.SHELL;
    }
    return code.text().contains("require(") || code.text().contains("fetch(")
        ? Language.JAVASCRIPT
        : Language.PYTHON;
  }

  private @Nullable Span codeAt(Sentence sentence, Term term) {
    String text = sentence.document.text();
    Term.Quote quote = term.quote();
    if (term.is(CALL)
        && (text.startsWith("()", term.end() - 1) || text.startsWith(" (", term.end() - 2))) {
      return null;
    }
    if (quote != null && quote.isCode()) {
      return quote.end() > term.end() ? sentence.document.span(quote.start(), quote.end()) : null;
    }
    if (!term.is(CALL) && (text.startsWith(".", term.start() - 1) || !takesArguments(text, term))) {
      return null;
    }
    int start =
        Ascii.skipBack(
            text,
            Math.max(readTo, term.start() - LONGEST_WORD),
            term.start(),
            c -> Ascii.isLetter(c) || c == '/');
    return sentence.document.span(
        start, Math.max(term.end(), quote != null ? quote.end() : commandEnd(sentence, term)));
  }

  // A command runs to the end of its line, or to a full stop that a new sentence follows.
  private static int commandEnd(Sentence sentence, Term term) {
    String text = sentence.document.text();
    int stop = sentence.end - 1;
    boolean stops =
        stop > term.end()
            && text.startsWith(". ", stop)
            && text.charAt(stop - 1) > '/'
            && stop + 2 < text.length()
            && Ascii.isUpperCase(text.charAt(stop + 2));
    int limit = stops ? stop : text.length();
    int end = Ascii.until(text, '\n', term.end(), limit);
    while (end < limit && "\\|".indexOf(text.charAt(end - 1)) >= 0 && !sentence.inTable) {
      end = Ascii.until(text, '\n', end + 1, limit);
    }
    return end;
  }

  // "curl" in a sentence is a word. Followed by an option, a path or a URL, it is a command.
  private static boolean takesArguments(String text, Term term) {
    int next = term.end() + 1;
    String word =
        text.startsWith(" ", term.end())
            ? text.substring(
                next,
                Ascii.skip(text, next, Math.min(text.length(), next + LONGEST_WORD), c -> c > ' '))
            : "";
    if (word.length() < 2) {
      return word.equals("|") || SUBCOMMANDS.contains(word);
    }
    boolean hasDotInside = word.lastIndexOf('.', word.length() - 2) >= 0;
    return "-~/$\"'(".indexOf(word.charAt(0)) >= 0
        || hasDotInside
        || SUBCOMMANDS.contains(word)
        || text.startsWith("sudo", term.start());
  }
}
