package dev.skillmoat.scan.script;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.CharClass;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Escapes;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.Locale;

/** Splits code into tokens on demand, with one token of look-ahead. It accepts anything. */
final class Lexer {
  enum Token {
    NAME,
    NUMBER,
    STRING,
    /** A string with code inside: an f-string or a template literal. */
    TEMPLATE,
    SYMBOL,
    COMMAND,
    END
  }

  private static final Names COMMANDS =
      Names.of("curl wget pip pip3 npm npx sudo bash nc rm chmod");
  private static final boolean[] NAME_PARTS = CharClass.table(c -> Ascii.isNamePart(c) || c == '$');

  private static final int DEEPEST_TEMPLATE = 20;

  private final String text;
  private final char[] chars;
  private final int limit;
  private final Language language;
  private int at;

  /** A name's or symbol's first character, which settles most comparisons; otherwise zero. */
  private char first;

  Token token = Token.END;

  /** A name, a symbol, a number, or a plain string's value. */
  String value = "";

  Spelling spelling = Spelling.NONE;

  int start;
  int end;
  int previousEnd;

  /** Where a template's contents lie, inside its quotes. */
  int contentStart;

  int contentEnd;

  /** The token's column if it is the first on its line; otherwise -1. */
  int indent;

  Lexer(Document document, int start, int limit, Language language) {
    this.text = document.text();
    this.chars = document.chars();
    this.at = start;
    this.end = start;
    this.limit = limit;
    this.language = language;
    advance();
  }

  boolean is(String symbolOrName) {
    return first == symbolOrName.charAt(0) && value.equals(symbolOrName);
  }

  boolean accept(String symbolOrName) {
    boolean found = is(symbolOrName);
    if (found) {
      advance();
    }
    return found;
  }

  /** The next character after this token that is not a blank. */
  char following() {
    int next = at;
    while (next < limit && chars[next] == ' ') {
      next++;
    }
    return next < limit ? chars[next] : '\n';
  }

  void advance() {
    previousEnd = end;
    spelling = Spelling.NONE;
    skipBlanks();
    start = at;
    char c = peek(0);
    if (at >= limit) {
      token = Token.END;
      value = "";
    } else if (indent >= 0 && c == '!' && language == Language.PYTHON) {
      start++;
      command();
    } else if (isNamePart(c)) {
      word(c);
    } else if (c == '"' || c == '\'' || c == '`') {
      string(c == '`' && language != Language.PYTHON, false);
    } else if (c != '/'
        || language != Language.JAVASCRIPT
        || isAfterOperand()
        || !regularExpression()) {
      symbol();
    }
    end = at;
    first = token == Token.SYMBOL || token == Token.NAME ? value.charAt(0) : 0;
  }

  // Asked while the previous token is still the current one.
  private boolean isAfterOperand() {
    return token == Token.SYMBOL
        ? is(")") || is("]") || is("<")
        : token != Token.END && !is("return");
  }

  private void skipBlanks() {
    int lineStart = token == Token.END ? at : -1;
    while (at < limit) {
      char c = chars[at];
      if (c == '\n') {
        lineStart = ++at;
      } else if (c <= ' ') {
        at++;
      } else if (c != '\\' && c != '#' && c != '/') {
        break;
      } else if (c == '\\' && peek(1) == '\n') {
        at += 2;
      } else if (c == '#'
          ? language != Language.JAVASCRIPT || peek(1) == '!' || peek(1) == ' '
          : c == '/' && peek(1) == '/' && language != Language.PYTHON) {
        at = Ascii.until(text, '\n', at, limit);
      } else if (c == '/' && peek(1) == '*' && language != Language.PYTHON && at + 2 < limit) {
        int close = text.indexOf("*/", at + 2, limit);
        at = close < 0 ? limit : close + 2;
      } else {
        break;
      }
    }
    indent = lineStart < 0 ? -1 : at - lineStart;
  }

  private void word(char initial) {
    char[] source = chars;
    int i = at;
    while (i < limit && isNamePart(source[i])) {
      i++;
    }
    at = i;
    token = Ascii.isDigit(initial) ? Token.NUMBER : Token.NAME;
    spelling = Spelling.ofWord(source, start, i);
    value = text.substring(start, i);
    char next = peek(0);
    if ((next == '"' || next == '\'')
        && language == Language.PYTHON
        && value.length() <= 2
        && Ascii.all(value, c -> "rbfuRBFU".indexOf(c) >= 0)) {
      String prefix = value.toLowerCase(Locale.ROOT);
      string(prefix.contains("f"), prefix.contains("r"));
    } else if (indent >= 0
        && next == ' '
        && COMMANDS.contains(value)
        && (Ascii.isLetter(peek(1)) || (peek(1) == '-' && peek(2) != '='))) {
      command();
    }
  }

  private void command() {
    do {
      at = Ascii.until(text, '\n', at + 1, limit);
    } while (at < limit && chars[at - 1] == '\\');
    token = Token.COMMAND;
  }

  private void string(boolean template, boolean raw) {
    char quote = chars[at];
    boolean triple = language == Language.PYTHON && peek(1) == quote && peek(2) == quote;
    int width = triple ? 3 : 1;
    contentStart = at + width;
    contentEnd = closingQuote(contentStart, quote, triple, 0);
    at =
        Math.min(
            limit, contentEnd + (contentEnd < limit && chars[contentEnd] == quote ? width : 0));
    token = template ? Token.TEMPLATE : Token.STRING;
    value =
        template
            ? ""
            : raw
                ? text.substring(contentStart, contentEnd)
                : Escapes.resolve(text.substring(contentStart, contentEnd));
  }

  private int closingQuote(int from, char quote, boolean triple, int depth) {
    int i = from;
    for (; i < limit; i++) {
      char c = chars[i];
      if (c == '\\') {
        i++;
      } else if (c == quote
          ? !triple || (i + 2 < limit && chars[i + 1] == quote && chars[i + 2] == quote)
          : c == '\n' && !triple && quote != '`') {
        break;
      } else if (c == '$'
          && quote == '`'
          && text.startsWith("{", i + 1)
          && depth < DEEPEST_TEMPLATE) {
        i = closingBrace(i + 2, limit, depth + 1);
      }
    }
    return Math.min(i, limit);
  }

  /** The brace that closes code inside a template, or {@code stop}. */
  int closingBrace(int from, int stop, int depth) {
    int open = 1;
    for (int i = from; i < stop; i++) {
      char c = chars[i];
      open += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (open == 0) {
        return i;
      }
      if (c == '`') {
        i = closingQuote(i + 1, c, false, depth);
      }
    }
    return stop;
  }

  // Its quotes and brackets would otherwise unbalance the code after it.
  private boolean regularExpression() {
    boolean inClass = false;
    for (int i = at + 1; i < Math.min(limit, at + 500) && chars[i] != '\n' && peek(1) != '>'; i++) {
      char c = chars[i];
      inClass = c == '[' || (inClass && c != ']');
      if (c == '\\') {
        i++;
      } else if (c == '/' && !inClass) {
        at = Ascii.skip(text, i + 1, limit, Ascii::isLetter);
        token = Token.NAME;
        value = "RegExp";
        return true;
      }
    }
    return false;
  }

  private void symbol() {
    token = Token.SYMBOL;
    spelling = Spelling.symbolAt(chars, at, limit);
    value = spelling.text;
    at += value.length();
  }

  private char peek(int ahead) {
    return at + ahead < limit ? chars[at + ahead] : '\n';
  }

  private static boolean isNamePart(char c) {
    return c >= 128 || NAME_PARTS[c];
  }
}
