/**
 * What a user or team changes about a scan: allowed hosts, strictness, their own rules, severities,
 * suppressions and a baseline.
 *
 * <p>None of it ever comes from scanned content: a file counts only if the user names it, or if it
 * is in the user's own config folder. A skill is picked out by where it lies or by its digest,
 * never by the name that it gives itself. A finding that is set aside stays in the report.
 */
@NullMarked
package dev.skillmoat.scan.policy;

import org.jspecify.annotations.NullMarked;
