package dev.skillmoat.scan;

import java.util.function.Predicate;
import org.safere.Pattern;

/** A user's own rule: each match of the pattern, in a file whose path is accepted, is a finding. */
public record PatternRule(RuleInfo info, Pattern pattern, Predicate<String> files) {}
