package dev.skillmoat.scan.shell;

import java.util.List;

/** A shell word: its parts, which the shell joins after expanding each. */
record Word(List<Word.Part> parts) {

  /** One piece of a word. */
  sealed interface Part {}

  record Literal(String text) implements Part {}

  /** {@code $name}, or {@code ${name:-fallback}}. */
  record Variable(String name, String fallback, int start, int end) implements Part {}

  /** {@code $(...)} or backticks; with {@code asFile}, {@code <(...)}. */
  record Substitution(List<List<Command>> pipelines, boolean asFile) implements Part {}

  boolean isVariable() {
    return parts.size() == 1 && parts.getFirst() instanceof Variable;
  }

  /** The text before anything that needs expanding. */
  String prefix() {
    return !parts.isEmpty() && parts.getFirst() instanceof Literal literal ? literal.text() : "";
  }
}
