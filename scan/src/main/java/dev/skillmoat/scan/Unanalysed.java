package dev.skillmoat.scan;

/**
 * A file, or part of one, that was not analysed.
 *
 * @param couldHide whether it could hold instructions or code, so that the skill needs review
 */
public record Unanalysed(String file, String reason, boolean couldHide) {
  private static final String CRASH = "the scanner failed on it";

  /** A file on which the scanner failed. Only the class is named: a message may quote a secret. */
  public static Unanalysed crash(String file, Throwable cause) {
    return new Unanalysed(file, CRASH + " (" + cause.getClass().getSimpleName() + ")", true);
  }

  public boolean isCrash() {
    return reason.startsWith(CRASH);
  }
}
