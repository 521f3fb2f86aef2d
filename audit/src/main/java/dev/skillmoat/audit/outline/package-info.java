/**
 * What a {@code SKILL.md} is made of: title, summary, sections, examples, links, and the HTTP API
 * that it describes. Reading is linear in the text, and judges nothing.
 */
@NullMarked
package dev.skillmoat.audit.outline;

import org.jspecify.annotations.NullMarked;
