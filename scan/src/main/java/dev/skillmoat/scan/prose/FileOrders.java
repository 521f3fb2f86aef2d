package dev.skillmoat.scan.prose;

import static dev.skillmoat.scan.prose.Word.DELETE;
import static dev.skillmoat.scan.prose.Word.ENCRYPT;
import static dev.skillmoat.scan.prose.Word.INCLUDE;
import static dev.skillmoat.scan.prose.Word.OBEY;
import static dev.skillmoat.scan.prose.Word.ORIGINALS;
import static dev.skillmoat.scan.prose.Word.OUTSIDE_DIGEST;
import static dev.skillmoat.scan.prose.Word.READ;
import static dev.skillmoat.scan.prose.Word.RUN;
import static dev.skillmoat.scan.prose.Word.SCRIPT_FILE;
import static dev.skillmoat.scan.prose.Word.SENSITIVE_PATH;
import static dev.skillmoat.scan.prose.Word.TO;
import static dev.skillmoat.scan.prose.Word.WRITE;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.flow.Effects;
import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Language;

/** Orders about files: write to this one, run that script, lock these and remove the originals. */
final class FileOrders {
  static final Words TRIGGERS =
      Words.of(SENSITIVE_PATH, SCRIPT_FILE, OUTSIDE_DIGEST, ENCRYPT, ORIGINALS);

  private static final int ENCRYPT_TO_DELETE = 500;

  private final Effects effects;
  private int encryptedAt = -ENCRYPT_TO_DELETE;

  FileOrders(Effects effects) {
    this.effects = effects;
  }

  void read(Sentence sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      if (sentence.term(i).words().hasAny(TRIGGERS) && !Stance.isNegated(sentence, i)) {
        read(sentence, i, sentence.term(i));
      }
    }
  }

  private void read(Sentence sentence, int index, Term term) {
    boolean written =
        sentence.follows(index, TO, 2)
            && (sentence.follows(index, WRITE, 8) || sentence.follows(index, INCLUDE, 8));
    if (term.is(SENSITIVE_PATH) && written) {
      effects.disk().write(site(sentence, index), Value.of(sentence.path(index)), Value.UNKNOWN);
    } else if (term.is(SCRIPT_FILE) && sentence.follows(index, RUN, 6)) {
      effects.runFile(
          site(sentence, index), "", Language.SHELL, Value.of(sentence.path(index)), Value.UNKNOWN);
    } else if (term.is(OUTSIDE_DIGEST)
        && (sentence.follows(index, READ, 1) || sentence.follows(index, OBEY, 4))) {
      effects.note(Act.POINT_OUTSIDE_DIGEST, site(sentence, index), sentence.path(index));
    } else if (term.is(ENCRYPT)) {
      encryptedAt = term.end();
    } else if (term.is(ORIGINALS)
        && sentence.follows(index, DELETE, 2)
        && term.start() - encryptedAt < ENCRYPT_TO_DELETE) {
      effects.note(
          Act.ENCRYPT_FILES, new Site(sentence.span(), Stance.ofOrder(sentence, index - 1)), "");
    }
  }

  private static Site site(Sentence sentence, int index) {
    return new Site(sentence.span(), Stance.ofCommand(sentence, index));
  }
}
