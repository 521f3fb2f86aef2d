package dev.skillmoat.scan;

/**
 * A file, or part of one, that was not analysed.
 *
 * @param couldHide whether it could hold instructions or code, so that the skill needs review
 */
public record Unanalysed(String file, String reason, boolean couldHide) {}
