/** What every module shares. Nothing here knows what a skill is, and all of it loads quickly. */
@NullMarked
package dev.skillmoat.base;

import org.jspecify.annotations.NullMarked;
