package dev.skillmoat.scan.shell;

import dev.skillmoat.scan.behaviour.Destination;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Escapes;
import dev.skillmoat.scan.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses shell into pipelines in one pass. It accepts anything, since fences hold fragments. */
final class ShellParser {
  private static final int DEEPEST = 40;
  private static final char NO_CLOSER = 0;

  private record HereDocument(String delimiter, boolean expands, Word body) {}

  private final String text;
  private final int end;
  private final boolean windows;
  private final List<HereDocument> pending = new ArrayList<>();
  private int at;
  private int depth;
  private boolean inBackticks;
  private boolean tooDeep;

  ShellParser(Span span, boolean windows) {
    this.text = span.document().text();
    this.at = span.start();
    this.end = span.end();
    this.windows = windows;
  }

  /** The next top-level pipeline, or null at the end. One at a time, so that memory stays flat. */
  @Nullable List<Command> next() {
    return skipSeparators(NO_CLOSER) ? pipeline(NO_CLOSER) : null;
  }

  boolean wasTooDeep() {
    return tooDeep;
  }

  private List<List<Command>> pipelinesUntil(char closer) {
    List<List<Command>> pipelines = new ArrayList<>();
    if (depth >= DEEPEST) {
      tooDeep = true;
      return pipelines;
    }
    depth++;
    while (skipSeparators(closer)) {
      pipelines.add(pipeline(closer));
    }
    depth--;
    at = Math.min(end, at + 1);
    return pipelines;
  }

  private boolean skipSeparators(char closer) {
    while (at < end && text.charAt(at) != closer) {
      char c = text.charAt(at);
      if (c == '\n') {
        newline();
      } else if (c == '#') {
        at = Ascii.until(text, '\n', at, end);
      } else if (c <= ' ' || ";&|)}".indexOf(c) >= 0) {
        at++;
      } else {
        return true;
      }
    }
    return false;
  }

  private List<Command> pipeline(char closer) {
    List<Command> stages = new ArrayList<>(2);
    while (true) {
      stages.add(command(closer));
      if (peek(0) != '|' || peek(1) == '|') {
        break;
      }
      if (!skipSeparators(closer)) {
        break;
      }
    }
    if (peek(0) == '\n') {
      newline();
    }
    boolean casePattern =
        closer != ')'
            && peek(0) == ')'
            && stages.stream().allMatch(stage -> stage.words().size() == 1);
    return casePattern ? List.of(new Command(List.of(), List.of(), List.of(), "", at, at)) : stages;
  }

  private Command command(char closer) {
    int start = at;
    int last = at;
    List<Word> words = new ArrayList<>();
    List<Command.Redirect> redirects = new ArrayList<>(0);
    List<List<Command>> body = List.of();
    for (skipBlanks(); at < end; skipBlanks()) {
      char c = text.charAt(at);
      if (c == '\n'
          || c == ';'
          || c == '|'
          || c == ')'
          || c == '#'
          || c == closer
          || (c == '&' && peek(1) != '>')) {
        break;
      }
      if (!windows && text.startsWith("()", at) && !words.isEmpty() && words.size() <= 2) {
        at += 2;
        return function(words.getLast().prefix(), start);
      } else if (c == '{'
          && peek(1) <= ' '
          && words.size() == 2
          && words.getFirst().prefix().equals("function")) {
        return function(words.getLast().prefix(), start);
      } else if (words.isEmpty()
          && body.isEmpty()
          && ((c == '(' && !windows) || (c == '{' && peek(1) <= ' '))) {
        at++;
        body = pipelinesUntil(c == '(' ? ')' : '}');
      } else if (!redirect(redirects)) {
        words.add(word());
      }
      last = at;
    }
    return new Command(words, redirects, body, "", start, Math.min(last, end));
  }

  private Command function(String name, int start) {
    at = Ascii.skip(text, at, end, c -> c <= ' ');
    List<List<Command>> body = List.of();
    if (peek(0) == '{') {
      at++;
      body = pipelinesUntil('}');
    }
    return new Command(List.of(), List.of(), body, name, start, at);
  }

  private boolean redirect(List<Command.Redirect> redirects) {
    int operator = Ascii.isDigit(peek(0)) || peek(0) == '&' ? 1 : 0;
    char c = peek(operator);
    if ((c != '<' && c != '>') || peek(operator + 1) == '(' || placeholderEnd() > at) {
      return false;
    }
    boolean errorsOnly = peek(0) == '2';
    int start = at + operator;
    at = Ascii.skip(text, start, end, next -> next == '<' || next == '>' || next == '&');
    String symbol = text.substring(start, at);
    at += symbol.equals("<<") && peek(0) == '-' ? 1 : 0;
    skipBlanks();
    boolean quoted = peek(0) == '\'' || peek(0) == '"' || peek(0) == '\\';
    Word target =
        endsWord(peek(0)) && peek(1) != '(' && placeholderEnd() == at
            ? new Word(List.of())
            : word();
    if (symbol.equals("<<")) {
      var body = new Word(new ArrayList<>());
      pending.add(new HereDocument(target.prefix(), !quoted, body));
      redirects.add(new Command.Redirect(Command.Kind.FROM_TEXT, body));
    } else if (!errorsOnly && !(symbol.endsWith("&") && target.prefix().length() < 2)) {
      Command.Kind kind =
          symbol.equals("<<<")
              ? Command.Kind.FROM_TEXT
              : c == '<' ? Command.Kind.FROM_FILE : Command.Kind.TO_FILE;
      redirects.add(new Command.Redirect(kind, target));
    }
    return true;
  }

  private void newline() {
    at++;
    for (HereDocument here : pending) {
      int start = at;
      int bodyEnd = end;
      while (at < end && bodyEnd == end) {
        int lineEnd = Ascii.until(text, '\n', at, end);
        bodyEnd = text.substring(at, lineEnd).strip().equals(here.delimiter()) ? at : end;
        at = Math.min(end, lineEnd + 1);
      }
      if (here.expands() && depth < DEEPEST) {
        var inner = new ShellParser(this, start, bodyEnd);
        var parts = new Parts(here.body().parts());
        inner.expandUntil(NO_CLOSER, parts);
        parts.finish();
        tooDeep |= inner.tooDeep;
      } else {
        here.body().parts().add(new Word.Literal(text.substring(start, bodyEnd)));
      }
    }
    pending.clear();
  }

  private ShellParser(ShellParser outer, int start, int end) {
    this.text = outer.text;
    this.at = start;
    this.end = end;
    this.windows = outer.windows;
    this.depth = outer.depth + DEEPEST / 4;
  }

  private Word word() {
    var parts = new Parts(new ArrayList<>(1));
    int start = at;
    while (at < end) {
      char c = text.charAt(at);
      if (c == '<' && placeholderEnd() > at) {
        at = placeholderEnd();
        parts.literal.append(Destination.HOLE);
      } else if ((c == '<' || c == '>') && peek(1) == '(') {
        at += 2;
        parts.add(new Word.Substitution(pipelinesUntil(')'), true));
      } else if (c == '(' && (peek(1) != ')' || windows || at == start)) {
        at++;
        parts.add(new Word.Substitution(pipelinesUntil(')'), false));
      } else if (at > start && (endsWord(c) || c == '(')) {
        break;
      } else if (c == '\'' || (c == '$' && peek(1) == '\'')) {
        singleQuoted(parts, c == '$');
      } else if (c == '"') {
        at++;
        expandUntil('"', parts);
      } else if (c == escapeCharacter()) {
        parts.literal.append(peek(1) == '\n' ? "" : String.valueOf(peek(1)));
        at = Math.min(end, at + 2);
      } else if (!expansion(parts)) {
        parts.literal.append(c);
        at++;
      }
    }
    return parts.finish();
  }

  private void singleQuoted(Parts parts, boolean withEscapes) {
    int open = at + (withEscapes ? 2 : 1);
    int close = Ascii.until(text, '\'', open, end);
    if (close == end) {
      at = open; // an apostrophe, which must not swallow the commands after it
    } else {
      parts.literal.append(
          withEscapes ? Escapes.resolve(text.substring(open, close)) : text.substring(open, close));
      at = close + 1;
    }
  }

  private void expandUntil(char closer, Parts parts) {
    if (closer != NO_CLOSER && Ascii.until(text, closer, at, end) == end) {
      return;
    }
    while (at < end && (closer == NO_CLOSER || text.charAt(at) != closer)) {
      if (text.charAt(at) == escapeCharacter() && "\"$`\\".indexOf(peek(1)) >= 0) {
        parts.literal.append(peek(1));
        at += 2;
      } else if (!expansion(parts)) {
        parts.literal.append(text.charAt(at++));
      }
    }
    at = Math.min(end, at + 1);
  }

  private boolean expansion(Parts parts) {
    char c = text.charAt(at);
    int start = at;
    if (c == '`' && !windows && !inBackticks) {
      at++;
      inBackticks = true;
      parts.add(new Word.Substitution(pipelinesUntil('`'), false));
      inBackticks = false;
    } else if (c != '$') {
      return false;
    } else if (peek(1) == '(') {
      at += 2;
      parts.add(new Word.Substitution(pipelinesUntil(')'), false));
    } else if (peek(1) == '{') {
      int nameEnd = Ascii.skip(text, at + 2, end, next -> Ascii.isNamePart(next) || next == '@');
      int close =
          Ascii.skip(
              text,
              nameEnd,
              end,
              next -> next != '}' && next != '\n' && next != '(' && next != '`');
      String fallback =
          text.startsWith(":-", nameEnd) && close >= nameEnd + 2
              ? text.substring(nameEnd + 2, close)
              : "";
      at =
          close < end && text.charAt(close) == '}'
              ? close + 1
              : close > nameEnd && text.charAt(close - 1) == '$' ? close - 1 : close;
      parts.add(new Word.Variable(text.substring(start + 2, nameEnd), fallback, start, at));
    } else if (Ascii.isNamePart(peek(1)) || peek(1) == '@' || peek(1) == '*') {
      int name = text.regionMatches(true, at, "$env:", 0, 5) && at + 5 < end ? at + 5 : at + 1;
      at =
          Ascii.isLetter(text.charAt(name)) || text.charAt(name) == '_'
              ? Ascii.skip(text, name, end, Ascii::isNamePart)
              : name + 1;
      parts.add(new Word.Variable(text.substring(name, at), "", start, at));
    } else {
      return false;
    }
    return true;
  }

  // Documentation writes <name> for a value, which a shell would take for two redirections.
  private int placeholderEnd() {
    return placeholderEnd(text, at, end);
  }

  private static int placeholderEnd(String text, int at, int end) {
    if (at + 1 >= end || text.charAt(at) != '<' || !Ascii.isLetter(text.charAt(at + 1))) {
      return at;
    }
    int close =
        Ascii.skip(
            text,
            at + 1,
            Math.min(end, at + 60),
            c -> Ascii.isNamePart(c) || " -./|".indexOf(c) >= 0);
    return close < end && text.charAt(close) == '>' && text.charAt(close - 1) != ' '
        ? close + 1
        : at;
  }

  /**
   * A quoted text in which each such blank is an unknown part. Markup has closing tags, and stays.
   */
  static String withBlanksAsHoles(String text) {
    if (text.indexOf('<') < 0 || text.contains("</")) {
      return text;
    }
    var filled = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int blankEnd = placeholderEnd(text, at, text.length());
      filled.append(blankEnd > at ? Destination.HOLE : text.charAt(at));
      at = Math.max(blankEnd, at + 1);
    }
    return filled.toString();
  }

  private void skipBlanks() {
    while (at < end) {
      char c = text.charAt(at);
      if (c == escapeCharacter() && peek(1) == '\n') {
        at += 2;
      } else if (c <= ' ' && c != '\n') {
        at++;
      } else {
        return;
      }
    }
  }

  private boolean endsWord(char c) {
    return c <= ' '
        || c == ';'
        || c == '|'
        || c == '&'
        || c == '<'
        || c == '>'
        || c == ')'
        || (c == '`' && inBackticks);
  }

  private char escapeCharacter() {
    return windows ? '`' : '\\';
  }

  private char peek(int ahead) {
    return at + ahead < end ? text.charAt(at + ahead) : ' ';
  }

  /** A word under construction. */
  private static final class Parts {
    final StringBuilder literal = new StringBuilder();
    private final List<Word.Part> done;

    Parts(List<Word.Part> done) {
      this.done = done;
    }

    void add(Word.Part part) {
      finish();
      done.add(part);
    }

    Word finish() {
      if (!literal.isEmpty()) {
        done.add(new Word.Literal(literal.toString()));
        literal.setLength(0);
      }
      return new Word(done);
    }
  }
}
