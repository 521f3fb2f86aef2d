package dev.skillmoat.scan.text;

/** A stretch of text, what it is written in, and how it comes to take effect. */
public record Passage(Span span, Language language, Context context) {

  public Document document() {
    return span.document();
  }
}
