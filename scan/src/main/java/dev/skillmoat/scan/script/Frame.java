package dev.skillmoat.scan.script;

import dev.skillmoat.scan.flow.Site;
import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Passage;
import dev.skillmoat.scan.text.Span;
import org.jspecify.annotations.Nullable;

/** The state of one module or one call while it is read. */
final class Frame {
  private final Passage passage;
  private final Scope scope;

  /** How many branches enclose the current statement. Inside one, an assignment only may happen. */
  int branches;

  /** How many try blocks enclose it. Inside one, an exception may be how a loop ends. */
  int guards;

  @Nullable Value result;

  Frame(Passage passage, Scope scope) {
    this.passage = passage;
    this.scope = scope;
  }

  Passage passage() {
    return passage;
  }

  Scope scope() {
    return scope;
  }

  Site site(Syntax node) {
    return new Site(span(node), passage.context());
  }

  Span span(Syntax node) {
    return passage.document().span(node.start(), node.end());
  }
}
