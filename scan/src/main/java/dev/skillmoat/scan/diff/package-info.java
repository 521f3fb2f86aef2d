/**
 * What an update changes in a skill: files, capabilities and findings, gained and lost.
 *
 * <p>The verdict is for what is new. A finding that only moved is not new; one whose evidence
 * changed, that grew more severe, or that now stands twice, is. A new host or hook needs review,
 * and so does a changed file that could not be analysed.
 */
@NullMarked
package dev.skillmoat.scan.diff;

import org.jspecify.annotations.NullMarked;
