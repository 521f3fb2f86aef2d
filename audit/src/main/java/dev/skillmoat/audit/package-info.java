/**
 * Tells whether a skill is safe and worth its tokens: {@code auditor.audit(Subject.whole(skill))}.
 *
 * <p>Five modules each give a score from 0 to 100, and the overall score is the weighted mean of
 * those that ran. Security is the scanner's, and the verdict is never kinder than the scan's. Only
 * liveness touches the network; all else gives the same answer for the same bytes.
 */
@NullMarked
package dev.skillmoat.audit;

import org.jspecify.annotations.NullMarked;
