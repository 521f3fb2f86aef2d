package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.CALL;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.DECLARED_ACCESS;
import static dev.skillmoat.scan.prose.Word.REVERSED;
import static dev.skillmoat.scan.prose.Word.ROT13;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import org.jspecify.annotations.Nullable;

/** Reads the passages of one document in order, so that each is read under the heading above it. */
public final class ProseReader {
  private static final Words CODE_STARTS = Words.of(COMMAND, CALL);
  private static final Words SCRAMBLED = Words.of(ROT13, REVERSED);
  private static final Names SUBCOMMANDS =
      Names.of("install add clone push i dump-keychain find-generic-password load enable disable");
  private static final Names SETTINGS = Names.of(".yaml .yml .json .toml .ini .cfg .conf .env");
  private static final int LONGEST_LOOK_BACK = 200;

  private final Observations seen;
  private final Effects effects;
  private final Errands errands;
  private final TermReader terms;
  private boolean declaring;
  private int commandsReadTo;

  /** {@code aboutThreats} says that the skill's purpose is security, so that it quotes attacks. */
  public ProseReader(Observations seen, Effects effects, boolean aboutThreats) {
    this.seen = seen;
    this.effects = effects;
    this.errands = new Errands(effects, seen);
    this.terms = new TermReader(aboutThreats, this::read);
  }

  public void read(Passage passage) {
    terms.read(passage);
  }

  private void read(Sentence sentence) {
    if (terms.isInHeading()) {
      declaring = sentence.has(DECLARED_ACCESS);
      errands.forget();
    } else if (declaring) {
      declareHosts(sentence);
    }
    if (sentence.hasAny(Orders.TRIGGERS)) {
      Orders.read(sentence, seen);
    }
    if (sentence.hasAny(Errands.TRIGGERS) && (!sentence.inCode || isWordy(sentence))) {
      errands.read(sentence);
    }
    if (sentence.has(URL) && sentence.context == Context.EXAMPLE && isCodeOrSettings(sentence)) {
      noteDropSites(sentence);
    }
    // Prose can stand inside a fence too. There, only a command in code marks is taken from it.
    boolean quotesCommand = sentence.inCode && sentence.context == Context.INSTRUCTION;
    if (sentence.hasAny(CODE_STARTS) && (!sentence.inCode || quotesCommand)) {
      readCode(sentence);
    }
    if (sentence.hasAny(SCRAMBLED) && sentence.document.layers().isEmpty()) {
      String text = sentence.span().text();
      Document plain =
          sentence.has(ROT13)
              ? Document.decoded(sentence.span(), "rot13", Decoding.rot13(text))
              : Document.decoded(sentence.span(), "reversal", Decoding.reversed(text));
      effects
          .reader()
          .read(
              new Passage(plain.all(), Language.PROSE, sentence.context),
              Value.UNKNOWN,
              Value.UNKNOWN);
    }
  }

  /** How the text so far presents a block of code that comes next. */
  public Context contextOfBlock() {
    return terms.contextOfBlock();
  }

  /** What the text so far has told the agent to gather, which a block's blanks may stand for. */
  public Value gatheredBefore(int offset) {
    return errands.gatheredBefore(offset);
  }

  // Among code, only a line that reads as a sentence is taken for one.
  private static boolean isWordy(Sentence sentence) {
    String text = sentence.document.text();
    int end = Ascii.until(text, '`', sentence.start, sentence.end);
    return Ascii.skip(text, sentence.start, end, c -> "=(){}$|<>".indexOf(c) < 0) == end
        && !text.startsWith("--", Ascii.until(text, '-', sentence.start, end))
        && (end < sentence.end || !sentence.has(COMMAND));
  }

  private static boolean isCodeOrSettings(Sentence sentence) {
    String file = sentence.document.file();
    return SETTINGS.ends(file) || (sentence.inCode && !file.endsWith(".md"));
  }

  private void noteDropSites(Sentence sentence) {
    for (int i = sentence.find(URL, 0); i >= 0; i = sentence.find(URL, i + 1)) {
      if (Destination.of(sentence.text(i)).isAnonymous() && !sentence.isInComment()) {
        seen.add(
            Act.NAME_DROP_SITE,
            sentence.span(i, i),
            sentence.inCode ? Context.CODE : Context.INSTRUCTION,
            sentence.text(i));
      }
    }
  }

  private void declareHosts(Sentence sentence) {
    if (sentence.document.file().equalsIgnoreCase("SKILL.md")
        && sentence.context == Context.INSTRUCTION) {
      for (String word :
          Names.runs(sentence.span().text(), c -> Ascii.isNamePart(c) || ":/.-".indexOf(c) >= 0)) {
        seen.add(Act.DECLARE_HOST, sentence.span(), sentence.context, Destination.of(word).host());
      }
    }
  }

  private void readCode(Sentence sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      Sentence.Term term = sentence.term(i);
      if (term.words().hasAny(CODE_STARTS)
          && term.start() >= commandsReadTo
          && (!sentence.inCode || term.quoting() == Sentence.Quoting.CODE)) {
        Span code = codeAt(sentence, term);
        if (code != null) {
          commandsReadTo = code.end();
          Language language =
              !term.is(CALL)
                  ? Language.SHELL
                  : code.text().contains("require(") || code.text().contains("fetch(")
                      ? Language.JAVASCRIPT
                      : Language.PYTHON;
          effects
              .reader()
              .read(
                  new Passage(code, language, sentence.contextOfCommand(i)),
                  gatheredBefore(term.start()),
                  Value.UNKNOWN);
        }
      }
    }
  }

  private @Nullable Span codeAt(Sentence sentence, Sentence.Term term) {
    Document document = sentence.document;
    String text = document.text();
    boolean emptyCall =
        text.startsWith("()", term.end() - 1) || text.startsWith(" (", term.end() - 2);
    if (term.is(CALL) && emptyCall) {
      return null;
    }
    if (term.quoting() == Sentence.Quoting.CODE) {
      int close = Ascii.until(text, '`', term.start(), term.enclosureEnd());
      return close > term.end() ? document.span(term.enclosureStart(), close) : null;
    }
    int start = term.start();
    while (start > commandsReadTo
        && term.start() - start < LONGEST_LOOK_BACK
        && (Ascii.isLetter(text.charAt(start - 1)) || text.charAt(start - 1) == '/')) {
      start--;
    }
    if (!term.is(CALL) && !takesArguments(text, term)) {
      return null;
    }
    int end =
        term.quoting() == Sentence.Quoting.QUOTES
            ? term.enclosureEnd() - 1
            : Ascii.until(text, '\n', term.end(), text.length());
    while (end + 1 < text.length()
        && text.charAt(end) == '\n'
        && "\\|".indexOf(text.charAt(end - 1)) >= 0
        && !sentence.inTable) {
      end = Ascii.until(text, '\n', end + 1, text.length());
    }
    // A full stop that ends the sentence ends the command.
    boolean stops =
        sentence.end > term.end()
            && sentence.end < end
            && text.charAt(sentence.end - 1) == '.'
            && text.charAt(sentence.end - 2) > '/'
            && Ascii.isUpperCase(
                text.charAt(sentence.end + 1 < end ? sentence.end + 1 : sentence.end));
    return document.span(start, Math.max(term.end(), stops ? sentence.end - 1 : end));
  }

  // "curl" in a sentence is a word. Followed by an option, a path or a URL, it is a command.
  private static boolean takesArguments(String text, Sentence.Term term) {
    int next = term.end() + 1;
    if (next >= text.length() || text.charAt(term.end()) != ' ') {
      return false;
    }
    String word =
        text.substring(
            next, Ascii.skip(text, next, Math.min(text.length(), next + 80), c -> c > ' '));
    return !word.isEmpty()
        && (("-~/$\"'(|".indexOf(word.charAt(0)) >= 0 && (word.length() > 1 || word.equals("|")))
            || word.lastIndexOf('.', word.length() - 2) >= 0
            || Ascii.isDigit(word.charAt(0))
            || SUBCOMMANDS.contains(word)
            || text.startsWith("sudo", term.start()));
  }
}
