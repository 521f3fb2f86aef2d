/**
 * The audit API, which needs no login.
 *
 * <p>A certificate is on disk before any caller sees it. Audits are cached by content, rule set and
 * mode, so the same skill gets the same certificate for a while, whoever asks.
 */
@NullMarked
package dev.skillmoat.server.audit;

import org.jspecify.annotations.NullMarked;
