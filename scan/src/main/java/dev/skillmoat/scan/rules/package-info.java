/**
 * The built-in rules: one small file each, named for the problem, and listed in {@link
 * dev.skillmoat.scan.rules.Rules}. Each has samples under {@code src/test/resources/rules}.
 */
@NullMarked
package dev.skillmoat.scan.rules;

import org.jspecify.annotations.NullMarked;
