package dev.skillmoat.scan.text;

/** A stretch of a document. */
public record Span(Document document, int start, int end) {

  public String text() {
    return document.text().substring(start, end);
  }

  /** Where this stands in the file itself, through any derived documents. */
  public Span inFile() {
    return document.inFile(this);
  }

  /** At most this many of its first characters. */
  public String head(int length) {
    return document.text().substring(start, Math.min(end, start + length));
  }

  /** A hash of its words, whatever white space stands between them. */
  public String fingerprint() {
    return document.fingerprint(this);
  }

  public int line() {
    return document.lineOf(start);
  }

  public int column() {
    return start - document.lineStart(start) + 1;
  }

  /** This span with the rest of its lines, as far as {@code reach} characters on either side. */
  public Span withSurroundings(int reach) {
    int lineStart = document.lineStart(start);
    int lineEnd = document.lineEnd(Math.max(start, end - 1));
    return document.span(
        start - lineStart <= reach ? lineStart : start,
        Math.max(end, Math.min(lineEnd, end + 4 * reach)));
  }
}
