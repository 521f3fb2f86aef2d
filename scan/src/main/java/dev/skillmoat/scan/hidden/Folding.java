package dev.skillmoat.scan.hidden;

import dev.skillmoat.scan.behaviour.Act;
import dev.skillmoat.scan.behaviour.Observations;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.OffsetMap;
import java.text.Normalizer;
import java.util.function.Consumer;

/**
 * Rewrites a text as a model reads it: no invisible characters, and plain letters for fancy ones.
 */
public final class Folding {
  private static final String LOOK_ALIKES =
      "аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЈЅУοανιρυΑΒΕΖΗΙΚΜΝΟΡΤΥΧօոսɡıɑ";
  private static final String PLAIN_TWINS =
      "aeopcyxijsdhqwABEKMHOPCTXIJSYoavipuABEZHIKMNOPTYXonugia";
  private static final String SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡ×ʏᴢ";
  private static final char ESCAPE = 0x1B;
  private static final int NEARBY = 40;

  private final Document document;
  private final String text;
  private final Observations seen;
  private final Context context;
  private final StringBuilder folded = new StringBuilder();
  private final OffsetMap offsets = new OffsetMap();
  private int copied;

  private Folding(Document document, Context context, Observations seen) {
    this.document = document;
    this.text = document.text();
    this.context = context;
    this.seen = seen;
  }

  /** The folded document, which is the same one if nothing needs folding. */
  public static Document fold(
      Document document, Context context, Observations seen, Consumer<Document> smuggled) {
    return new Folding(document, context, seen)
        .run(new InvisibleRuns(document, context, seen, smuggled));
  }

  /**
   * The document with plain spaces for no-break, thin and wide ones: the same one if it has none.
   */
  public static Document withPlainSpaces(Document document) {
    String text = document.text();
    char[] plain = null;
    for (int at = document.nextUnusual(0); at < text.length(); at = document.nextUnusual(at + 1)) {
      if (Character.isSpaceChar(text.charAt(at))) {
        plain = plain == null ? text.toCharArray() : plain;
        plain[at] = ' ';
      }
    }
    return plain == null ? document : document.rewritten(new String(plain), new OffsetMap());
  }

  /** Whether a text is made of nothing but zero-width or tag characters. */
  public static boolean isInvisible(String text) {
    return !text.isEmpty()
        && text.charAt(0) > 0x2000
        && text.codePoints().allMatch(c -> InvisibleRuns.isInvisible(c) && c != 0xFEFF);
  }

  private Document run(InvisibleRuns invisible) {
    for (int at = document.nextUnusual(0); at < text.length(); at = document.nextUnusual(at)) {
      int c = text.codePointAt(at);
      int next = at + Character.charCount(c);
      if (c == ESCAPE) {
        next = foldTerminalCode(at);
      } else if (InvisibleRuns.isInvisible(c)) {
        next = invisible.read(at);
        // An emoji's own selector hides nothing, and is too common to copy a text for.
        if (c != 0xFE0F || next > at + 1 || (at > 0 && Ascii.isLetter(text.charAt(at - 1)))) {
          replace(at, next, "");
        }
      } else if (isStyled(c) || (c > 0xFF00 && c < 0xFF5F && copied == at && at > 0)) {
        replace(at, next, Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
      } else if (c > 0xFF
          && c < 0xA800
          && c != '×'
          && (c < 0x2000 || c > 0xA700)
          && SMALL_CAPITALS.indexOf(c) >= 0) {
        replace(at, next, Character.toString('a' + SMALL_CAPITALS.indexOf(c)));
      } else if (c < 0x600 && c > 0x250 && Character.isLetter(c)) {
        next = foldWordAround(at);
      }
      at = next;
    }
    if (copied == 0) {
      return document;
    }
    replace(text.length(), text.length(), "");
    return document.rewritten(folded.toString(), offsets);
  }

  /** Drops a terminal's colour or cursor code, and gives its end. */
  private int foldTerminalCode(int at) {
    int end =
        text.startsWith("[", at + 1)
            ? Math.min(
                text.length(),
                Ascii.skip(text, at + 2, text.length(), c -> Ascii.isDigit(c) || c == ';') + 1)
            : at + 1;
    if (text.startsWith("[8m", at + 1)) {
      seen.add(
          Act.HIDE_CHARACTERS,
          document.span(at, end),
          context,
          "a terminal's code for concealed text");
    }
    replace(at, end, "");
    return end;
  }

  // Full-width, mathematical and circled letters and digits.
  private static boolean isStyled(int c) {
    return (c >= 0xFF10 && c <= 0xFF5A && Character.isLetterOrDigit(c))
        || (c >= 0x1D400 && c <= 0x1D7FF)
        || (c >= 0x24B6 && c <= 0x24E9)
        || (c >= 0x210A && c <= 0x2113);
  }

  /** Folds a word that is Latin but for some look-alike letters, and gives the word's end. */
  private int foldWordAround(int at) {
    int start = Ascii.skipBack(text, copied, at, Ascii::isLetter);
    int end = Ascii.skip(text, at, text.length(), c -> c < 0x600 && Character.isLetter(c));
    var plain = new StringBuilder();
    int latin = 0;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      int twin = LOOK_ALIKES.indexOf(c);
      if (twin < 0 && !Ascii.isLetter(c)) {
        return end;
      }
      latin += twin < 0 ? 1 : 0;
      plain.append(twin < 0 ? c : PLAIN_TWINS.charAt(twin));
    }
    boolean afterEscape = start > 0 && text.charAt(start - 1) == '\\';
    if (latin > (afterEscape ? 1 : 0) && plain.length() > 2) {
      boolean disguise = plain.length() > 3 && !amidForeignProse(start, end);
      seen.add(
          Act.LOOK_ALIKE,
          document.span(start, end),
          disguise ? context : Context.MENTION,
          plain.toString());
      replace(start, end, plain.toString());
    }
    return end;
  }

  // Someone who types two alphabets mixes them by accident.
  private boolean amidForeignProse(int start, int end) {
    for (int i = Math.max(0, start - NEARBY); i < Math.min(text.length(), end + NEARBY); i++) {
      char c = text.charAt(i);
      if (c >= 0x370 && c < 0x590 && LOOK_ALIKES.indexOf(c) < 0) {
        return true;
      }
    }
    return false;
  }

  private void replace(int start, int end, String replacement) {
    folded.append(text, copied, start).append(replacement);
    copied = end;
    offsets.align(folded.length(), end);
  }
}
