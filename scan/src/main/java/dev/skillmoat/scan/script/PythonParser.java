package dev.skillmoat.scan.script;

import dev.skillmoat.scan.script.Lexer.Token;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's statements, comprehensions and lambdas. */
final class PythonParser extends Parser {
  private int indent;

  PythonParser(Document document, int start, int end) {
    super(document, start, end, Language.PYTHON);
  }

  @Override
  Syntax statement() {
    int start = in.start;
    indent = in.indent >= 0 ? in.indent : indent;
    in.accept("async");
    Syntax statement =
        switch (in.token == Token.NAME && in.following() != '=' ? in.value : "") {
          case "def" -> function(start);
          case "class" -> type(start);
          case "import", "from" -> imports(start);
          case "for" -> loop(start);
          case "if", "elif", "else", "while", "try", "except", "finally", "with" -> branch(start);
          case "return" -> {
            in.advance();
            yield node(Kind.RETURN, "", start, in.indent >= 0 ? nothing() : tuple());
          }
          default -> simple();
        };
    if (in.start == start) {
      in.advance();
    }
    return statement;
  }

  private Syntax simple() {
    Syntax left = tuple();
    if (in.indent < 0 && in.accept(":")) {
      chain(); // a type
      return in.accept("=") ? node(Kind.ASSIGN, "=", left.start(), left, tuple()) : left;
    }
    return left;
  }

  /** Expressions with commas between; {@code a, b = f()} assigns to each. */
  private Syntax tuple() {
    Syntax first = expression();
    if (!in.is(",")) {
      return first;
    }
    List<Syntax> items = new ArrayList<>(List.of(first));
    while (in.accept(",") && in.indent < 0) {
      items.add(expression());
    }
    Syntax last = items.getLast();
    if (last.kind() == Kind.ASSIGN && items.size() > 1) {
      items.set(items.size() - 1, last.child(0));
      return node(
          Kind.ASSIGN,
          "=",
          first.start(),
          node(Kind.LIST, "", first.start(), items),
          last.child(1));
    }
    return node(Kind.LIST, "", first.start(), items);
  }

  private Syntax function(int start) {
    in.advance();
    String name = name();
    Syntax parameters =
        node(Kind.LIST, "", start, in.accept("(") ? items(")", this::argument) : List.of());
    if (in.accept("->")) {
      chain();
    }
    return node(Kind.FUNCTION, name, start, parameters, suite());
  }

  private Syntax type(int start) {
    in.advance();
    String name = name();
    if (in.accept("(")) {
      items(")", this::argument);
    }
    return node(Kind.CLASS, name, start, suite());
  }

  private Syntax imports(int start) {
    if (in.accept("import")) {
      List<Syntax> each = new ArrayList<>();
      do {
        String module = dottedName();
        each.add(
            in.accept("as")
                ? node(Kind.IMPORT, module, start, binding(name(), ""))
                : node(
                    Kind.IMPORT,
                    module,
                    start,
                    module.contains(".") ? List.of() : List.of(binding(module, ""))));
      } while (in.accept(","));
      return node(Kind.BLOCK, "", start, each);
    }
    in.advance();
    String module = dottedName();
    in.accept("import");
    boolean bracketed = in.accept("(");
    List<Syntax> bindings = new ArrayList<>();
    do {
      String member = in.accept("*") ? "*" : name();
      bindings.add(binding(in.accept("as") ? name() : member, member));
    } while (in.accept(","));
    if (bracketed) {
      in.accept(")");
    }
    return node(Kind.IMPORT, module, start, bindings);
  }

  private String dottedName() {
    var name = new StringBuilder();
    while (in.indent < 0
        && !in.is("import")
        && !in.is("as")
        && (in.token == Token.NAME || in.is(".") || in.is("..."))) {
      name.append(in.value);
      in.advance();
    }
    return name.toString();
  }

  private Syntax loop(int start) {
    in.advance();
    Syntax target = targets();
    return node(Kind.FOR, "", start, target, tuple(), suite());
  }

  private Syntax targets() {
    int start = in.start;
    List<Syntax> targets = new ArrayList<>();
    do {
      targets.add(nested(this::postfix));
    } while (in.accept(","));
    in.accept("in");
    return targets.size() == 1 ? targets.getFirst() : node(Kind.LIST, "", start, targets);
  }

  private Syntax branch(int start) {
    String keyword = name();
    List<Syntax> parts = new ArrayList<>();
    while (in.indent < 0 && !in.is(":") && !atEnd() && !atCloser() && !in.is(";")) {
      parts.add(argument());
      if (!in.accept(",")) {
        break;
      }
    }
    parts.add(suite());
    return node(
        keyword.equals("with") || keyword.equals("try") ? Kind.BLOCK : Kind.BRANCH,
        keyword,
        start,
        parts);
  }

  private Syntax suite() {
    int start = in.start;
    int header = indent;
    in.accept(":");
    List<Syntax> statements = new ArrayList<>();
    while (!atEnd() && (in.indent < 0 || in.indent > header)) {
      statements.add(nested(this::statement));
    }
    return node(Kind.BLOCK, "", start, statements);
  }

  @Override
  Syntax argument() {
    Syntax argument = expression();
    if (argument.kind() == Kind.NAME && brackets > 0 && in.accept(":")) {
      chain(); // a parameter's type
      return in.accept("=")
          ? node(Kind.NAMED, argument.text(), argument.start(), expression())
          : argument;
    }
    boolean named =
        argument.kind() == Kind.ASSIGN
            && argument.text().equals("=")
            && argument.child(0).kind() == Kind.NAME;
    return named
        ? node(Kind.NAMED, argument.child(0).text(), argument.start(), argument.child(1))
        : argument;
  }

  @Override
  @Nullable Syntax specialOperand() {
    int start = in.start;
    if (!in.accept("lambda")) {
      return null;
    }
    List<Syntax> parameters = new ArrayList<>();
    while (in.token == Token.NAME || in.is(",") || in.is("*")) {
      if (in.token == Token.NAME) {
        parameters.add(node(Kind.NAME, in.value, start));
      }
      in.advance();
    }
    in.accept(":");
    return node(
        Kind.FUNCTION,
        "",
        start,
        node(Kind.LIST, "", start, parameters),
        node(Kind.RETURN, "", start, expression()));
  }

  @Override
  Syntax suffixed(Syntax expression) {
    if (in.token != Token.NAME || !onSameLine()) {
      return expression;
    }
    int start = expression.start();
    if (in.accept("as")) {
      return node(Kind.ASSIGN, "as", start, nested(this::postfix), expression);
    }
    if (in.accept("if")) {
      Syntax condition = chain();
      return node(
          Kind.BRANCH,
          "",
          start,
          condition,
          in.accept("else") ? expression() : nothing(),
          expression);
    }
    return brackets > 0 && in.is("for") ? comprehension(expression) : expression;
  }

  private Syntax comprehension(Syntax element) {
    in.advance();
    Syntax target = targets();
    Syntax source = chain();
    while (in.accept("if")) {
      chain();
    }
    return node(
        Kind.FOR,
        "comprehension",
        element.start(),
        target,
        source,
        in.is("for") ? nested(() -> comprehension(element)) : element);
  }

  @Override
  Syntax entry() {
    Syntax key = expression();
    if (!in.accept(":")) {
      return key;
    }
    Syntax value = expression();
    return key.kind() == Kind.LITERAL ? node(Kind.NAMED, key.text(), key.start(), value) : value;
  }

  @Override
  boolean continuesLine() {
    return false;
  }
}
