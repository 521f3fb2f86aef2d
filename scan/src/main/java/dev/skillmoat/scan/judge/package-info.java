/** What a rule works with: the facts about one skill, and the findings that it adds to. */
@NullMarked
package dev.skillmoat.scan.judge;

import org.jspecify.annotations.NullMarked;
