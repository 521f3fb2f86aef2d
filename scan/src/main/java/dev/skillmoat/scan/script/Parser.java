package dev.skillmoat.scan.script;

import dev.skillmoat.scan.script.Lexer.Token;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Escapes;
import dev.skillmoat.scan.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The expressions that Python and JavaScript share. Every step consumes a token and nothing is read
 * twice, so time is linear; what does not fit the grammar is kept as loose operands.
 */
abstract sealed class Parser permits PythonParser, JavaScriptParser {
  private static final int DEEPEST = 120;
  private static final int LONGEST_POSTFIX = 60;

  final Lexer in;
  final Document document;
  final Language language;
  private int depth;
  private boolean tooDeep;

  /** How many brackets are open. Inside them, a new line does not end an expression. */
  int brackets;

  Parser(Document document, int start, int end, Language language) {
    this.in = new Lexer(document, start, end, language);
    this.document = document;
    this.language = language;
  }

  static Parser of(Document document, int start, int end, Language language) {
    return language == Language.PYTHON
        ? new PythonParser(document, start, end)
        : new JavaScriptParser(document, start, end, language);
  }

  /** The next statement. It consumes at least one token. */
  abstract Syntax statement();

  /** An operand that only this language has, such as a lambda; or null. */
  abstract @Nullable Syntax specialOperand();

  /** What follows a whole expression in this language alone, such as a conditional. */
  abstract Syntax suffixed(Syntax expression);

  /** One entry between braces. */
  abstract Syntax entry();

  /** Whether the token, which starts a line, carries on the expression before it. */
  abstract boolean continuesLine();

  final boolean atEnd() {
    return in.token == Token.END;
  }

  final boolean wasTooDeep() {
    return tooDeep;
  }

  /** Parses something that may nest, unless the nesting is already too deep to be honest code. */
  final Syntax nested(Supplier<Syntax> parse) {
    return descend() ? ascend(parse.get()) : skipToken();
  }

  final Syntax expression() {
    return descend() ? ascend(assignment()) : skipToken();
  }

  private boolean descend() {
    if (depth >= DEEPEST) {
      tooDeep = true;
      return false;
    }
    depth++;
    return true;
  }

  private Syntax ascend(Syntax parsed) {
    depth--;
    return parsed;
  }

  private Syntax assignment() {
    Syntax left = suffixed(chain());
    if (in.spelling.isAssignment && onSameLine()) {
      String operator = in.value;
      in.advance();
      return node(Kind.ASSIGN, operator, left.start(), left, expression());
    }
    return left;
  }

  final Syntax chain() {
    Syntax first = postfix();
    if (!atOperator()) {
      return first;
    }
    List<Syntax> parts = new ArrayList<>();
    parts.add(first);
    while (atOperator()) {
      parts.add(new Syntax(Kind.NAME, in.value, Syntax.NONE, in.start, in.end));
      in.advance();
      in.accept("in");
      parts.add(postfix());
    }
    return node(Kind.CHAIN, "", first.start(), parts);
  }

  private boolean atOperator() {
    return (in.spelling.isOperator || (language == Language.OTHER_CODE && in.is(".")))
        && onSameLine();
  }

  final boolean onSameLine() {
    return in.indent < 0 || brackets > 0 || continuesLine();
  }

  final Syntax postfix() {
    while (in.spelling.isPrefix) {
      in.advance();
    }
    Syntax operand = operand();
    for (int length = 0;
        length < LONGEST_POSTFIX && in.token == Token.SYMBOL && onSameLine();
        length++) {
      if (atMemberAccess()) {
        in.advance();
        if (in.token == Token.NAME) {
          String name = in.value;
          in.advance();
          operand = node(Kind.MEMBER, name, operand.start(), operand);
        }
      } else if (in.accept("(")) {
        List<Syntax> parts = items(")", this::argument);
        parts.addFirst(operand);
        operand = node(Kind.CALL, "", operand.start(), parts);
      } else if (in.accept("[")) {
        operand = index(operand);
      } else if (in.is("++") || in.is("--") || (in.is("!") && in.start == in.previousEnd)) {
        in.advance();
      } else {
        break;
      }
    }
    return operand;
  }

  private boolean atMemberAccess() {
    if (language == Language.OTHER_CODE) {
      return in.is("::")
          || in.is("->")
          || (in.is(".") && in.start == in.previousEnd && Ascii.isLetter(in.following()));
    }
    return in.is(".") || in.is("?.");
  }

  private Syntax index(Syntax object) {
    int start = in.start;
    boolean reversal = document.text().startsWith("::-1]", start);
    List<Syntax> keys = items("]", this::expression);
    Syntax key =
        keys.size() == 1 && !reversal
            ? keys.getFirst()
            : node(Kind.LIST, reversal ? "reversed" : "slice", start, keys);
    return node(Kind.INDEX, "", object.start(), object, key);
  }

  /** An argument or a parameter. One that has a name and a value becomes a named node. */
  Syntax argument() {
    return expression();
  }

  private Syntax operand() {
    int start = in.start;
    Syntax special = specialOperand();
    if (special != null) {
      return special;
    }
    if (in.token == Token.STRING || in.token == Token.TEMPLATE) {
      return strings();
    }
    if (in.token == Token.SYMBOL) {
      if (in.accept("(")) {
        List<Syntax> items = items(")", this::argument);
        return items.size() == 1 && items.getFirst().kind() != Kind.NAMED
            ? items.getFirst()
            : node(Kind.LIST, "", start, items);
      }
      if (in.accept("[")) {
        return node(Kind.LIST, "", start, items("]", this::expression));
      }
      if (in.accept("{")) {
        return node(Kind.OBJECT, "", start, items("}", this::entry));
      }
      if (atCloser() || in.is(",") || in.is(";") || in.is(":")) {
        return nothing();
      }
    }
    Kind kind =
        in.token == Token.NAME
            ? Kind.NAME
            : in.token == Token.NUMBER
                ? Kind.LITERAL
                : in.token == Token.COMMAND ? Kind.COMMAND : Kind.BLOCK;
    var leaf = new Syntax(kind, in.value, Syntax.NONE, start, in.end);
    in.advance();
    return leaf;
  }

  /** The items up to a closing bracket. The wrong bracket ends them too, and is left unread. */
  final List<Syntax> items(String closer, Supplier<Syntax> item) {
    List<Syntax> items = new ArrayList<>();
    brackets++;
    while (!atEnd() && !atCloser()) {
      int before = in.start;
      if (!in.accept(",") && !in.accept(";")) {
        items.add(nested(item));
        if (in.start == before) {
          in.advance();
        }
      }
    }
    brackets--;
    in.accept(closer);
    return items;
  }

  final boolean atCloser() {
    return in.spelling.isCloser;
  }

  private Syntax strings() {
    int start = in.start;
    List<Syntax> parts = new ArrayList<>(1);
    do {
      if (in.token == Token.STRING) {
        parts.add(new Syntax(Kind.LITERAL, in.value, Syntax.NONE, in.start, in.end));
      } else {
        addTemplate(parts);
      }
      in.advance();
    } while ((in.token == Token.STRING || in.token == Token.TEMPLATE)
        && language == Language.PYTHON
        && onSameLine());
    return parts.size() == 1 && parts.getFirst().kind() == Kind.LITERAL
        ? parts.getFirst()
        : node(Kind.TEMPLATE, "", start, parts);
  }

  private void addTemplate(List<Syntax> parts) {
    String opener = language == Language.PYTHON ? "{" : "${";
    String text = document.text();
    int stop = in.contentEnd;
    for (int at = in.contentStart; at < stop; ) {
      int found = text.indexOf(opener, at, stop);
      int open = found < 0 ? stop : found;
      boolean doubled =
          language == Language.PYTHON && open + 1 < stop && text.charAt(open + 1) == '{';
      parts.add(
          new Syntax(
              Kind.LITERAL,
              Escapes.resolve(text.substring(at, doubled ? open + 1 : open)),
              Syntax.NONE,
              at,
              open));
      at = doubled ? open + 2 : open;
      if (!doubled && open < stop) {
        int close = in.closingBrace(open + opener.length(), stop, 0);
        Parser inner = of(document, open + opener.length(), close, language);
        inner.depth = depth + DEEPEST / 12;
        inner.brackets = 1;
        parts.add(inner.expression());
        tooDeep |= inner.tooDeep;
        at = close + 1;
      }
    }
  }

  final Syntax skipToken() {
    in.advance();
    return nothing();
  }

  final Syntax nothing() {
    return new Syntax(Kind.BLOCK, "", Syntax.NONE, in.previousEnd, in.previousEnd);
  }

  /** The current token as a name, consumed; or the empty string. */
  final String name() {
    String name = in.token == Token.NAME ? in.value : "";
    if (!name.isEmpty()) {
      in.advance();
    }
    return name;
  }

  /** A binding for an import: {@code alias} stands for {@code member}, or the module if empty. */
  final Syntax binding(String alias, String member) {
    return node(Kind.NAMED, alias, in.previousEnd, node(Kind.LITERAL, member, in.previousEnd));
  }

  final Syntax node(Kind kind, String nodeText, int start, Syntax... children) {
    return new Syntax(kind, nodeText, children, start, Math.max(start, in.previousEnd));
  }

  final Syntax node(Kind kind, String nodeText, int start, List<Syntax> children) {
    Syntax[] array = new Syntax[children.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = children.get(i);
    }
    return node(kind, nodeText, start, array);
  }
}
