/**
 * What every route gets: limits on rate, size and time, errors as {@code {"detail": ...}}, a log
 * line and metrics.
 *
 * <p>A handler throws {@link dev.skillmoat.server.http.HttpFailure} for a status of its choice, or
 * any other {@code SkillmoatException} for 422. All else is a 500 that tells the caller nothing.
 * Logs and metrics name a route by its pattern, so they hold no text that a caller chose.
 */
@NullMarked
package dev.skillmoat.server.http;

import org.jspecify.annotations.NullMarked;
