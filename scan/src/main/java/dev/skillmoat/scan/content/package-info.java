/**
 * Says what a file really is, by its bytes and never by its name, and opens it one level.
 *
 * <p>Whatever an interpreter or a model could read as text is text, whichever magic number it
 * starts with. A container gives its members, and names each part that it could not read. Nothing
 * is rendered or run, and one skill's containers share one budget of bytes and members.
 */
@NullMarked
package dev.skillmoat.scan.content;

import org.jspecify.annotations.NullMarked;
