/**
 * Data flow, shared by every language. Interpreters walk a syntax tree with abstract {@link
 * dev.skillmoat.scan.flow.Value}s and report to {@link dev.skillmoat.scan.flow.Effects}, which
 * turns sources and sinks into behaviours. Nothing is run.
 */
@NullMarked
package dev.skillmoat.scan.flow;

import org.jspecify.annotations.NullMarked;
