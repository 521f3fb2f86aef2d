/**
 * Python, JavaScript and TypeScript: one forgiving lexer and expression parser, a statement parser
 * for each, and one interpreter over abstract values. Other languages with calls and strings go
 * through the JavaScript parser, which gives them the pattern level.
 */
@NullMarked
package dev.skillmoat.scan.script;

import org.jspecify.annotations.NullMarked;
