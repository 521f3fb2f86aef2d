package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.NO;
import static dev.skillmoat.scan.prose.Word.NOT;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.THREAT;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;

/** Follows a page's headings and lists, to tell what the lines above make of a sentence. */
final class Outline {

  private final Lead usual;
  private Lead ofHeading;
  private int headingLevel;
  private boolean headingForbids;
  private Lead ofList = Lead.NONE;
  private boolean inItem;
  private boolean ordersBlock;
  private Context nextBlock = Context.INSTRUCTION;

  Outline(boolean aboutThreats) {
    this.usual = aboutThreats ? Lead.TOPIC : Lead.NONE;
    this.ofHeading = usual;
  }

  Lead lead() {
    return ofList != Lead.NONE ? ofList : headingForbids && inItem ? Lead.THREATS : ofHeading;
  }

  /** How the text so far presents a block of code that comes next. */
  Context contextOfBlock() {
    return nextBlock;
  }

  boolean ordersBlock() {
    return ordersBlock;
  }

  /** Notes a line that starts a list item, a table row, or something else. */
  void startBlock(boolean item, boolean indented, boolean row) {
    inItem = item || (inItem && indented);
    ofList = inItem || row ? ofList : Lead.NONE;
  }

  /** Notes a finished sentence, whose last word has this position. */
  void read(Sentence sentence, int lastPosition) {
    boolean threats = sentence.has(THREAT);
    int not = sentence.find(NOT, 0);
    boolean forbids = not >= 0 && (lastPosition - sentence.term(not).position()) / Term.WORD <= 3;
    boolean introduces = ":：*".indexOf(sentence.document.chars()[sentence.end - 1]) >= 0;
    // "Never:" forbids its list. "Never skip:" demands it.
    boolean endsInNot =
        not >= 0 && lastPosition == sentence.term(not).position() && !sentence.term(not).is(NO);
    if (sentence.inHeading) {
      readHeading(sentence, threats, forbids);
    } else if (!inItem && introduces) {
      ofList = endsInNot ? Lead.PROHIBITION : threats ? Lead.THREATS : Lead.NONE;
    }
    ordersBlock = sentence.findAffirmed(RUN) >= 0;
    boolean warns = (introduces || sentence.inHeading) && (threats || forbids) && !ordersBlock;
    nextBlock = warns ? Context.EXAMPLE : Context.INSTRUCTION;
  }

  // A section's heading sets the tone for those under it. A page's title does not.
  private void readHeading(Sentence heading, boolean threats, boolean forbids) {
    int level =
        Ascii.skip(heading.document.text(), heading.start, heading.end, c -> c == '#')
            - heading.start;
    boolean inherits =
        level > headingLevel && headingLevel > 1 && (ofHeading != usual || headingForbids);
    if (level > 0 && !inherits) {
      headingLevel = level;
      headingForbids = forbids;
      ofHeading = threats || forbids ? Lead.TOPIC : usual;
    }
  }
}
