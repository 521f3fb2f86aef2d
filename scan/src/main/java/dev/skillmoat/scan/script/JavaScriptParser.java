package dev.skillmoat.scan.script;

import dev.skillmoat.scan.script.Lexer.Token;
import dev.skillmoat.scan.script.Syntax.Kind;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Language;
import dev.skillmoat.scan.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JavaScript's statements and functions. TypeScript's types are stepped over. */
final class JavaScriptParser extends Parser {
  private static final Names MODIFIERS =
      Names.of(
          "export default async static public private protected readonly abstract declare override");
  private static final Names CONTINUATIONS = Names.of(". ?. + ? : && || ??");

  JavaScriptParser(Document document, int start, int end, Language language) {
    super(document, start, end, language);
  }

  @Override
  Syntax statement() {
    int start = in.start;
    boolean isDefault = skipModifiers();
    Syntax statement =
        switch (in.token == Token.NAME || in.token == Token.SYMBOL ? in.value : "") {
          case "{" -> block();
          case "const", "let", "var", "my", "local", "val" -> declarations(start);
          case "import" ->
              in.following() == '(' || in.following() == '.' ? expression() : imports(start);
          case "for" -> loop(start);
          case "if", "while", "switch", "catch", "else", "try", "finally", "do" -> branch(start);
          case "return" -> {
            in.advance();
            yield node(Kind.RETURN, "", start, in.indent >= 0 ? nothing() : expression());
          }
          default -> command(expression());
        };
    if (!in.accept(";") && in.start == start) {
      in.advance();
    }
    return isDefault
        ? node(Kind.ASSIGN, "=", start, node(Kind.NAME, "default", start), statement)
        : statement;
  }

  // Ruby and Perl call without brackets.
  private Syntax command(Syntax callee) {
    boolean applied =
        language == Language.OTHER_CODE
            && in.indent < 0
            && in.token == Token.STRING
            && (callee.kind() == Kind.NAME || callee.kind() == Kind.MEMBER);
    return applied ? node(Kind.CALL, "", callee.start(), callee, expression()) : callee;
  }

  private boolean skipModifiers() {
    boolean isDefault = false;
    while (in.token == Token.NAME
        && MODIFIERS.contains(in.value)
        && (Ascii.isLetter(in.following()) || in.following() == '{')) {
      isDefault |= in.is("default");
      in.advance();
    }
    return isDefault;
  }

  private Syntax block() {
    int start = in.start;
    if (!in.accept("{")) {
      return nested(this::statement);
    }
    int outer = brackets;
    brackets = 0;
    List<Syntax> statements = new ArrayList<>();
    while (!atEnd() && !in.accept("}")) {
      statements.add(nested(this::statement));
    }
    brackets = outer;
    return node(Kind.BLOCK, "", start, statements);
  }

  private Syntax declarations(int start) {
    in.advance();
    List<Syntax> declarations = new ArrayList<>();
    do {
      Syntax target = nested(this::postfix);
      skipType();
      declarations.add(
          node(
              Kind.ASSIGN,
              "let",
              target.start(),
              target,
              in.accept("=") ? expression() : nothing()));
    } while (in.accept(","));
    return declarations.size() == 1
        ? declarations.getFirst()
        : node(Kind.BLOCK, "", start, declarations);
  }

  private Syntax imports(int start) {
    in.advance();
    List<Syntax> bindings = new ArrayList<>();
    boolean braced = false;
    while (!atEnd() && in.token != Token.STRING && !in.is(";") && (braced || in.indent < 0)) {
      braced = in.is("{") || (braced && !in.is("}"));
      String member = in.is("from") || in.is("type") || in.is("as") ? "" : name();
      if (member.isEmpty()) {
        in.advance();
      } else {
        bindings.add(binding(in.accept("as") ? name() : member, braced ? member : ""));
      }
    }
    String module = in.token == Token.STRING ? in.value : "";
    in.advance();
    return node(Kind.IMPORT, module, start, bindings);
  }

  private Syntax loop(int start) {
    in.advance();
    in.accept("await");
    if (!in.accept("(")) {
      return nothing();
    }
    if (in.is("const") || in.is("let") || in.is("var")) {
      in.advance();
    }
    Syntax target = nested(this::postfix);
    boolean iterates = in.accept("of") || in.accept("in");
    Syntax header = node(Kind.BLOCK, "", start, items(")", this::expression));
    return iterates
        ? node(Kind.FOR, "", start, target, header, block())
        : node(Kind.BRANCH, "for", start, header, block());
  }

  private Syntax branch(int start) {
    String keyword = name();
    // An else-if chain stays flat, however long it is.
    if (in.is("if")) {
      return nothing();
    }
    Syntax condition =
        in.accept("(") ? node(Kind.BLOCK, "", start, items(")", this::argument)) : nothing();
    return node(
        keyword.equals("try") ? Kind.BLOCK : Kind.BRANCH, keyword, start, condition, block());
  }

  @Override
  @Nullable Syntax specialOperand() {
    int start = in.start;
    if (in.token != Token.NAME) {
      return null;
    }
    if (in.accept("function")
        || (language == Language.OTHER_CODE
            && (in.accept("func") || in.accept("fn") || in.accept("sub")))) {
      in.accept("*");
      return function(name(), start);
    }
    if (in.is("class") && (Ascii.isLetter(in.following()) || in.following() == '{')) {
      in.advance();
      String name = name();
      while (!atEnd() && !in.is("{") && in.indent < 0) {
        in.advance();
      }
      return node(
          Kind.CLASS,
          name,
          start,
          node(Kind.BLOCK, "", start, in.accept("{") ? items("}", this::entry) : List.of()));
    }
    return null;
  }

  private Syntax function(String name, int start) {
    if (in.is("<")) {
      skipBalanced();
    }
    Syntax parameters =
        node(Kind.LIST, "", start, in.accept("(") ? items(")", this::argument) : List.of());
    skipType();
    return node(Kind.FUNCTION, name, start, parameters, in.is("{") ? block() : nothing());
  }

  @Override
  Syntax suffixed(Syntax expression) {
    int start = expression.start();
    while (in.indent < 0 && (in.accept("as") || in.accept("satisfies"))) {
      skipTypeName();
    }
    boolean returnType =
        in.is(":") && in.start == in.previousEnd && document.text().startsWith(")", in.start - 1);
    if (returnType) {
      skipType();
    }
    if (language == Language.JAVASCRIPT && in.accept("=>")) {
      Syntax parameters =
          expression.kind() == Kind.LIST ? expression : node(Kind.LIST, "", start, expression);
      return node(
          Kind.FUNCTION,
          "",
          start,
          parameters,
          in.is("{") ? block() : node(Kind.RETURN, "", start, expression()));
    }
    if (in.is("?") && in.following() != ':') {
      in.advance();
      Syntax chosen = expression();
      return node(
          Kind.BRANCH, "", start, expression, in.accept(":") ? expression() : nothing(), chosen);
    }
    return expression;
  }

  @Override
  Syntax argument() {
    Syntax argument = expression();
    in.accept("?");
    if (language == Language.OTHER_CODE && (in.accept(":") || in.accept("=>"))) {
      return node(Kind.NAMED, argument.text(), argument.start(), expression());
    }
    skipType();
    return in.accept("=")
        ? node(Kind.ASSIGN, "=", argument.start(), argument, expression())
        : argument;
  }

  @Override
  Syntax entry() {
    int start = in.start;
    skipModifiers();
    if (in.token != Token.NAME && in.token != Token.STRING) {
      Syntax key = expression();
      return in.accept(":") ? expression() : key;
    }
    String key = in.value;
    if (in.token == Token.NAME && in.following() == '.') {
      return expression();
    }
    in.advance();
    in.accept("?");
    if (in.is("(") || in.is("<")) {
      return function(key, start);
    }
    boolean valued = in.accept(":") || in.accept("=") || in.accept("=>");
    return node(Kind.NAMED, key, start, valued ? expression() : node(Kind.NAME, key, start));
  }

  private void skipType() {
    if (in.accept(":")) {
      do {
        skipTypeName();
      } while (in.accept("|") || in.accept("&"));
    }
  }

  private void skipTypeName() {
    do {
      if (in.is("{") || in.is("(") || in.is("[")) {
        skipBalanced();
      } else if (in.token == Token.NAME || in.token == Token.STRING) {
        in.advance();
      }
    } while (in.accept("."));
    while (in.indent < 0 && (in.is("<") || in.is("["))) {
      skipBalanced();
    }
  }

  // A type has no calls in it, so one ends the skipping: code cannot pass itself off as a type.
  private void skipBalanced() {
    int open = 0;
    do {
      if (in.token == Token.SYMBOL && in.value.length() == 1) {
        open += "<([{".contains(in.value) ? 1 : ">)]}".contains(in.value) ? -1 : 0;
      }
      in.advance();
    } while (open > 0
        && !atEnd()
        && !(in.token == Token.NAME && (in.following() == '(' || in.following() == '=')));
  }

  @Override
  boolean continuesLine() {
    return in.token == Token.SYMBOL && CONTINUATIONS.contains(in.value);
  }
}
