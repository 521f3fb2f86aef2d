package dev.skillmoat.scan.script;

/** A node of a syntax tree. It keeps what data flow needs: no types, and no operator precedence. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and lists here cost a tenth of a scan.
record Syntax(Syntax.Kind kind, String text, Syntax[] children, int start, int end) {
  static final Syntax[] NONE = {};

  /** The kinds of node, each with its text and children. */
  enum Kind {
    /** The name. */
    NAME,
    /** The value of a string or number. */
    LITERAL,
    /** Parts that are joined: a template, or adjacent strings. */
    TEMPLATE,
    /** The member's name; the object. */
    MEMBER,
    /** The object and the key. */
    INDEX,
    /** The function, then the arguments. */
    CALL,
    /** A keyword argument, a pair in an object, or a parameter: its name; its value. */
    NAMED,
    LIST,
    OBJECT,
    /** Operands, with a {@link #NAME} for the operator between each two. */
    CHAIN,
    /** The operator; the target and the value. */
    ASSIGN,
    /** The name, or empty; the parameters as a list, and the body. */
    FUNCTION,
    /** The name; the body. */
    CLASS,
    RETURN,
    /** The module's name; a {@link #NAMED} for each binding, whose value names what is bound. */
    IMPORT,
    /** The target, what is iterated, and the body. */
    FOR,
    /** The keyword; parts that may or may not run. */
    BRANCH,
    BLOCK,
    /** A line of shell among the code, as notebooks and careless fences have. */
    COMMAND
  }

  Syntax child(int index) {
    return children[index];
  }

  Syntax last() {
    return children[children.length - 1];
  }

  int size() {
    return children.length;
  }
}
