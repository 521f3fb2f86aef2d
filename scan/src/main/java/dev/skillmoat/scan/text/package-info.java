/**
 * Text with its way back to a file. A fenced block, a hook command, a decoded layer and an archive
 * member are all {@link dev.skillmoat.scan.text.Passage}s, so each reader is written once.
 */
@NullMarked
package dev.skillmoat.scan.text;

import org.jspecify.annotations.NullMarked;
