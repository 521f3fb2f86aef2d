package dev.skillmoat.scan.text;

import dev.skillmoat.base.Sha256;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's text, or a text that was derived from a stretch of another document. */
public final class Document {
  private static final CharClass WORD = new CharClass(c -> c > ' ' && !Character.isSpaceChar(c));

  private static final boolean[] USUAL =
      CharClass.table(c -> (c >= ' ' && c < 0x7F) || c == '\n' || c == '\t');

  private final String file;
  private final String text;
  private final @Nullable Span origin;
  private final String encoding;
  private final @Nullable OffsetMap offsets;
  private final BitSet unusual;
  private final Map<Long, String> fingerprints = new HashMap<>();
  private char @Nullable [] chars;
  private int @Nullable [] lineStarts;

  private Document(
      String file,
      String text,
      @Nullable Span origin,
      String encoding,
      @Nullable OffsetMap offsets) {
    this.file = file;
    char[] array = text.toCharArray();
    BitSet found = findUnusual(array);
    // Line endings become newlines, which moves no line or column. A map's text is ready as it is.
    boolean hasReturns = offsets == null && hasReturns(array, found);
    this.text = hasReturns ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
    this.chars = hasReturns ? this.text.toCharArray() : array;
    this.unusual = hasReturns ? findUnusual(chars) : found;
    this.origin = origin;
    this.encoding = encoding;
    this.offsets = offsets;
  }

  public static Document of(String file, String text) {
    return new Document(file, text, null, "", null);
  }

  /** What a stretch of text stands for, such as the command that a string holds. */
  public static Document within(Span origin, String text) {
    return decoded(origin, "", text);
  }

  public static Document decoded(Span origin, String encoding, String text) {
    return new Document(origin.document().file, text, origin, encoding, null);
  }

  /** This text with characters dropped or replaced, each place still known. */
  public Document rewritten(String newText, OffsetMap map) {
    return new Document(file, newText, all(), "", map);
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** The text as an array, for the loops that read every character. It must not be changed. */
  public char[] chars() {
    if (chars == null) {
      chars = text.toCharArray();
    }
    return chars;
  }

  /** The next character that is neither printable ASCII nor white space, or the text's end. */
  public int nextUnusual(int from) {
    int next = unusual.nextSetBit(from);
    return next < 0 ? text.length() : next;
  }

  private static BitSet findUnusual(char[] array) {
    var found = new BitSet(0);
    boolean[] usual = USUAL;
    for (int at = 0; at < array.length; at++) {
      char c = array[at];
      if (c >= usual.length || !usual[c]) {
        found.set(at);
      }
    }
    return found;
  }

  private static boolean hasReturns(char[] array, BitSet unusual) {
    int at = unusual.nextSetBit(0);
    while (at >= 0 && array[at] != '\r') {
      at = unusual.nextSetBit(at + 1);
    }
    return at >= 0;
  }

  /** Lets go of that array, since findings keep a document long after it has been read. */
  public void release() {
    chars = null;
  }

  public Span all() {
    return new Span(this, 0, text.length());
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  /** The encoded stretches that lead to this text, outermost first, as the documents they gave. */
  public List<Document> layers() {
    List<Document> layers = origin == null ? new ArrayList<>() : origin.document().layers();
    if (!encoding.isEmpty()) {
      layers.add(this);
    }
    return layers;
  }

  /** Whether this is a file's own text, and derived from nothing. */
  public boolean isFile() {
    return origin == null;
  }

  public String encoding() {
    return encoding;
  }

  Span inFile(Span span) {
    if (origin == null) {
      return span;
    }
    return offsets == null
        ? origin.inFile()
        : origin
            .document()
            .span(
                offsets.source(span.start()),
                Math.max(offsets.source(span.start()), offsets.source(span.end())))
            .inFile();
  }

  /** The offset at which a line starts, counting lines from 1. */
  public int startOfLine(int line) {
    return lineStarts()[Math.clamp(line - 1, 0, lineStarts().length - 1)];
  }

  // One long command can have many findings, and is hashed for them once.
  String fingerprint(Span span) {
    return fingerprints.computeIfAbsent(
        (long) span.start() << Integer.SIZE | span.end(),
        _ -> Sha256.hex(String.join(" ", Names.runs(span.text(), WORD))));
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  int lineStart(int offset) {
    return lineStarts()[lineOf(offset) - 1];
  }

  int lineEnd(int offset) {
    int line = lineOf(offset);
    return line < lineStarts().length ? lineStarts()[line] - 1 : text.length();
  }

  private int[] lineStarts() {
    if (lineStarts == null) {
      int[] starts = new int[64];
      int lines = 1;
      for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
        if (lines == starts.length) {
          starts = Arrays.copyOf(starts, lines * 2);
        }
        starts[lines++] = at + 1;
      }
      lineStarts = Arrays.copyOf(starts, lines);
    }
    return lineStarts;
  }
}
