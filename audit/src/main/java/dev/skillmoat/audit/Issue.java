package dev.skillmoat.audit;

import dev.skillmoat.scan.Severity;

/** One thing that an audit has to say. {@code module} is an aspect's name, or "context_cost". */
public record Issue(Severity severity, String module, String message) {}
