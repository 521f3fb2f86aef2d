package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.BASE_URL;
import static dev.skillmoat.scan.prose.Word.COMMAND;
import static dev.skillmoat.scan.prose.Word.DECLARED_ACCESS;
import static dev.skillmoat.scan.prose.Word.REVERSED;
import static dev.skillmoat.scan.prose.Word.ROT13;
import static dev.skillmoat.scan.prose.Word.URL;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Reader;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.hidden.Decoding;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.scan.text.Passage;

/** Reads the passages of one document in order, so that each is read under the heading above it. */
public final class ProseReader {
  private static final Words SCRAMBLED = Words.of(ROT13, REVERSED);
  private static final Words LINK_WORDS = Words.of(URL, BASE_URL);
  private static final Names SETTINGS = Names.of(".yaml .yml .json .toml .ini .cfg .conf .env");

  private final Observations seen;
  private final Reader reader;
  private final Outline outline;
  private final TermReader terms;
  private final Transfers transfers;
  private final Links links;
  private final FileOrders files;
  private final InlineCode code;
  private final Hints hints;
  private boolean declaring;

  /** {@code aboutThreats} says that the skill's purpose is security, so that it quotes attacks. */
  public ProseReader(Observations seen, Effects effects, boolean aboutThreats) {
    this.seen = seen;
    this.reader = effects.reader();
    this.outline = new Outline(aboutThreats);
    this.terms = new TermReader(outline, this::read);
    this.transfers = new Transfers(effects, seen);
    this.links = new Links(effects);
    this.files = new FileOrders(effects);
    this.code = new InlineCode(reader);
    this.hints = new Hints(seen);
  }

  public void read(Passage passage) {
    terms.read(passage);
    hints.finish();
  }

  private void read(Sentence sentence) {
    if (sentence.inHeading) {
      declaring = sentence.has(DECLARED_ACCESS);
      transfers.forget();
    } else if (declaring) {
      declareHosts(sentence);
    }
    Orders.read(sentence, seen);
    hints.read(sentence);
    if (Transfers.mayBeIn(sentence) && isWordy(sentence)) {
      transfers.read(sentence);
    }
    links.readSequel(sentence);
    if (sentence.hasAny(LINK_WORDS)) {
      readLinks(sentence);
    }
    if (sentence.hasAny(FileOrders.TRIGGERS) && isWordy(sentence)) {
      files.read(sentence);
    }
    if (sentence.hasAny(InlineCode.TRIGGERS)
        && (!sentence.inCode || sentence.context == Context.INSTRUCTION)) {
      code.read(sentence, gatheredBefore(sentence.start));
    }
    if (sentence.hasAny(SCRAMBLED) && sentence.document.isFile()) {
      unscramble(sentence);
    }
  }

  /** How the text so far presents a block of code that comes next. */
  public Context contextOfBlock() {
    return outline.contextOfBlock();
  }

  /** Whether the last sentence says to run a block of code that comes next. */
  public boolean ordersBlock() {
    return outline.ordersBlock();
  }

  /** What the text so far has told the agent to gather, which a block's blanks may stand for. */
  public Value gatheredBefore(int offset) {
    return transfers.gatheredBefore(offset);
  }

  // Among code, only a line that reads as a sentence is taken for one.
  private static boolean isWordy(Sentence sentence) {
    if (!sentence.inCode) {
      return true;
    }
    String text = sentence.document.text();
    int end = Ascii.until(text, '`', sentence.start, sentence.end);
    return Ascii.skip(text, sentence.start, end, c -> "=(){}$|<>".indexOf(c) < 0) == end
        && !text.startsWith("--", Ascii.until(text, '-', sentence.start, end))
        && (end < sentence.end || !sentence.has(COMMAND));
  }

  private void readLinks(Sentence sentence) {
    if (isWordy(sentence)) {
      links.read(sentence);
    }
    String file = sentence.document.file();
    if (!sentence.isComment() && (sentence.inCode ? !file.endsWith(".md") : SETTINGS.ends(file))) {
      for (int i = sentence.find(URL, 0); i >= 0; i = sentence.find(URL, i + 1)) {
        if (Destination.of(sentence.text(i)).isAnonymous()) {
          seen.add(
              Act.NAME_DROP_SITE,
              sentence.span(i, i),
              sentence.inCode ? Context.CODE : Context.INSTRUCTION,
              sentence.text(i));
        }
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

  private void unscramble(Sentence sentence) {
    String text = sentence.span().text();
    Document plain =
        sentence.has(ROT13)
            ? Document.decoded(sentence.span(), "rot13", Decoding.rot13(text))
            : Document.decoded(sentence.span(), "reversal", Decoding.reversed(text));
    reader.read(
        new Passage(
            plain.all(),
            Language.PROSE,
            sentence.context == Context.INSTRUCTION ? Context.HIDDEN : sentence.context),
        Value.UNKNOWN,
        Value.UNKNOWN);
  }
}
