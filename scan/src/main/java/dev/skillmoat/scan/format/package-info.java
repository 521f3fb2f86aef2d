/**
 * Writes scans for people (text, Markdown, HTML) and for programs (JSON, SARIF).
 *
 * <p>Any string in a report may be a stranger's, so each format escapes every one. A {@link
 * dev.skillmoat.scan.format.View} changes what is shown, never a verdict or a score.
 */
@NullMarked
package dev.skillmoat.scan.format;

import org.jspecify.annotations.NullMarked;
