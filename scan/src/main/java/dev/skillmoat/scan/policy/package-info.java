/** What a user or team changes about a scan. None of it ever comes from scanned content. */
@NullMarked
package dev.skillmoat.scan.policy;

import org.jspecify.annotations.NullMarked;
