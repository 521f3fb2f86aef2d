package dev.skillmoat.scan.flow;

import dev.skillmoat.scan.text.Context;
import dev.skillmoat.scan.text.Span;

/** Where something happens, and in what context. */
public record Site(Span at, Context context) {}
