/**
 * A second opinion on a skill from a language model, at an endpoint that the user names.
 *
 * <p>The model gets the skill's text as JSON, with secrets masked, and no tools. Its reply is a
 * stranger's text: it can add findings, each at a line that it was sent, and do nothing else. A
 * review that did not cover the whole skill says why, and is never taken for a pass.
 */
@NullMarked
package dev.skillmoat.audit.model;

import org.jspecify.annotations.NullMarked;
